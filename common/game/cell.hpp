#pragma once

namespace tictactoe {

/// A place on a board, counted from zero at the top left.
struct Cell {
  int column = 0;
  int row = 0;

  /// The inverse of index().
  static constexpr Cell at_index(int index, int columns) {
    return {.column = index % columns, .row = index / columns};
  }

  /// The position in reading order, from zero.
  constexpr int index(int columns) const { return row * columns + column; }

  constexpr Cell moved(Cell step, int times) const {
    return {.column = column + times * step.column, .row = row + times * step.row};
  }

  bool operator==(const Cell&) const = default;
};

}  // namespace tictactoe
