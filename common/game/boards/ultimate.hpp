#pragma once

#include "common/game/small_boards.hpp"

namespace tictactoe {

/// Nine classic boards. A move's place in its small board names the small board of the next move,
/// and three small boards in a line win.
class Ultimate {
 public:
  const Grid& cells() const { return cells_; }
  const SmallBoards& smalls() const { return smalls_; }
  bool allows(Cell cell) const;
  bool full() const { return smalls_.grid.full(); }
  void place(Mark mark, Cell cell);

  /// A line of small boards.
  std::vector<Cell> line_made_by(Mark mark, Cell cell) const;

  bool operator==(const Ultimate&) const = default;

 private:
  Grid small_board(Cell board) const;
  bool wins_small_board(Mark mark, Cell cell) const;

  Grid cells_{9, 9};
  SmallBoards smalls_;
};

}  // namespace tictactoe
