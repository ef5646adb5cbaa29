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

/// The whole file.
std::string standings(std::span<const message::Standing> rows);

}  // namespace tictactoe::csv
