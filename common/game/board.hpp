#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/cell.hpp"
#include "common/game/mark.hpp"

namespace tictactoe {

/// Which marks stand where. Whose turn it is belongs to Game.
class Board {
 public:
  static constexpr int size = 3;
  static constexpr int cell_count = size * size;

  std::optional<Mark> at(Cell cell) const;
  int mark_count() const;
  bool full() const { return mark_count() == cell_count; }
  bool has_line(Mark mark) const;

  /// In reading order.
  std::vector<Cell> empty_cells() const;

  /// The cells of every complete line, in reading order.
  std::vector<Cell> cells_in_lines() const;

  /// This board with one more mark. The cell must be empty.
  Board with(Mark mark, Cell cell) const;

  /// A number that no other board has, for tables of positions.
  std::uint32_t key() const;

  bool operator==(const Board&) const = default;

 private:
  PerMark<std::uint16_t> bits_;  // one for each cell, in reading order from the lowest
};

}  // namespace tictactoe
