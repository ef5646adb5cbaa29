#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/cell.hpp"
#include "common/game/rules.hpp"

// What both ends of the Gomocup protocol need: an engine, and a client that runs one.

namespace tictactoe::gomocup {

inline constexpr int need = 5;

constexpr bool is_played_on(Rules board) { return board.need() == need; }

/// The protocol sets no limit. This leaves room for a folder's path.
inline constexpr std::size_t max_line_bytes = 8192;

/// Such as `7,8`: the column and the row, from zero. It may lie off the board.
std::optional<Cell> parse_cell(std::string_view text);
std::string cell_text(Cell cell);

}  // namespace tictactoe::gomocup
