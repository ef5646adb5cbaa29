#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

namespace tictactoe::test {

using Lines = std::vector<std::string>;

/// Without their ends, be those LF or CR LF.
Lines lines_of(std::string_view text);

/// Whether the line has the pattern's verb, each of its keys, and its text if it gives one:
/// "STATE turn=O" fits every STATE in which O is to move.
bool fits(std::string_view line, std::string_view pattern);

/// Exactly so many lines, each of which fits its pattern.
testing::Matcher<const Lines&> are(const Lines& patterns);

/// Exactly one line.
inline testing::Matcher<const Lines&> is(const std::string& pattern) { return are({pattern}); }
inline testing::Matcher<const Lines&> nothing() { return are({}); }

std::string repeated(std::string_view text, int times);

}  // namespace tictactoe::test
