#pragma once

#include <optional>

#include "common/game/grid.hpp"

namespace tictactoe {

/// How the nine small boards of a large one stand. They are named like classic cells.
struct SmallBoards {
  static constexpr int side = 3;

  /// Which small board a cell is in, and where in it.
  static constexpr Cell board_of(Cell cell) { return {cell.column / side, cell.row / side}; }
  static constexpr Cell place_of(Cell cell) { return {cell.column % side, cell.row % side}; }

  /// The inverse of those two.
  static constexpr Cell cell_at(Cell board, Cell place) {
    return {board.column * side + place.column, board.row * side + place.row};
  }

  bool is_due(Cell board) const { return grid.is_free(board) && (!next || next == board); }

  Grid grid{side, side};     // an open one is free
  std::optional<Cell> next;  // none where any open one will do

  bool operator==(const SmallBoards&) const = default;
};

}  // namespace tictactoe
