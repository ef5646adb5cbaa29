#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The words of the protocol and of the command line: ASCII, whatever the locale.

namespace tictactoe {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Without the spaces and tabs at either end.
std::string_view trim(std::string_view text);

/// Removes the first word from `text`, with the blanks around it. Empty when none is left.
std::string_view take_word(std::string_view& text);

/// Removes what comes before the first `separator` from `text`, and the separator too.
std::string_view take_until(std::string_view& text, char separator);

/// The whole numbers from `min` to `max`, both included.
struct Range {
  std::int64_t min = 0;
  std::int64_t max = INT64_MAX;
};

/// Reads decimal digits and nothing else: no sign, no blanks.
std::optional<std::int64_t> parse_number(std::string_view text, Range range = {});

}  // namespace tictactoe
