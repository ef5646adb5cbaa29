#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/protocol/message.hpp"

// Tables for a spreadsheet, as in RFC 4180.

namespace tictactoe::csv {

/// Without it, Excel does not read the file as UTF-8.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A cell that no spreadsheet takes for a formula.
std::string text(std::string_view from_player);

/// The whole file.
std::string standings(std::span<const message::Standing> rows);

}  // namespace tictactoe::csv
