#pragma once

namespace tictactoe {

/// A place on a square board, counted from zero at the top left.
struct Cell {
  int column = 0;
  int row = 0;

  /// The inverse of index().
  static constexpr Cell at_index(int index, int board_size) {
    return {.column = index % board_size, .row = index / board_size};
  }

  /// The position in reading order, from zero.
  constexpr int index(int board_size) const { return row * board_size + column; }

  bool operator==(const Cell&) const = default;
};

}  // namespace tictactoe
