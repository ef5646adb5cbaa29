#pragma once

#include "common/game/rules.hpp"

namespace tictactoe {

/// How well the computer plays.
enum class Level { easy, medium, hard, perfect };

inline constexpr int max_perfect_cells = 16;

constexpr bool exists_on(Level level, Rules board) {
  return level != Level::perfect || board.cell_count() <= max_perfect_cells;
}

}  // namespace tictactoe
