#pragma once

#include <cstdint>
#include <utility>

#include "common/game/rules.hpp"

namespace tictactoe {

/// How well the computer plays, from 1 to 10. Three of those have a name.
enum class Level : std::uint8_t { easy = 1, medium = 4, hard = 10, perfect = 11 };

constexpr int number_of(Level level) { return std::to_underlying(level); }
constexpr Level level_numbered(int number) { return Level{static_cast<std::uint8_t>(number)}; }

inline constexpr int max_perfect_cells = 16;

constexpr bool exists_on(Level level, Rules board) {
  return level != Level::perfect || board.cell_count() <= max_perfect_cells;
}

}  // namespace tictactoe
