#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/protocol/message.hpp"

// Tables for a spreadsheet, as in RFC 4180. Each begins with a byte order mark, without which
// Excel does not read it as UTF-8.

namespace tictactoe::csv {

/// A cell that no spreadsheet takes for a formula.
std::string text(std::string_view from_player);

// Each gives the whole file.
std::string standings(std::span<const message::Standing> rows);
std::string ratings(std::span<const message::Rating> rows);

/// Such as `cup-standings.csv`, with `-partial` unless the tournament has been played to its end.
std::string file_name(const message::Tournament& tournament, std::string_view content);

}  // namespace tictactoe::csv
