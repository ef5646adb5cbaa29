#pragma once

#include "common/game/grid.hpp"
#include "common/game/rules.hpp"

namespace tictactoe {

/// Any free cell may be played, and enough marks in a row win: classic, gomoku and every size.
class InARow {
 public:
  explicit InARow(Rules rules) : cells_{rules.columns(), rules.rows()}, need_{rules.need()} {}

  const Grid& cells() const { return cells_; }
  bool allows(Cell cell) const { return cells_.is_free(cell); }
  bool full() const { return cells_.full(); }
  void place(Mark mark, Cell cell) { cells_.set(cell, mark); }

  std::vector<Cell> line_made_by(Mark mark, Cell cell) const {
    return cells_.runs_through(cell, mark, need_);
  }

  bool operator==(const InARow&) const = default;

 private:
  Grid cells_;
  int need_;
};

}  // namespace tictactoe
