#include "common/game/boards/ultimate.hpp"

namespace tictactoe {
namespace {

constexpr int side = SmallBoards::side;

}  // namespace

bool Ultimate::allows(Cell cell) const {
  return cells_.is_free(cell) && smalls_.is_due(SmallBoards::board_of(cell));
}

void Ultimate::place(Mark mark, Cell cell) {
  cells_.set(cell, mark);
  const Cell board = SmallBoards::board_of(cell);
  if (wins_small_board(mark, cell)) {
    smalls_.grid.set(board, mark);
  } else if (small_board(board).full()) {
    smalls_.grid.set(board, std::nullopt);
  }
  const Cell sent_to = SmallBoards::place_of(cell);
  smalls_.next = smalls_.grid.is_free(sent_to) ? std::optional{sent_to} : std::nullopt;
}

std::vector<Cell> Ultimate::line_made_by(Mark mark, Cell cell) const {
  if (!wins_small_board(mark, cell)) return {};
  return smalls_.grid.runs_through(SmallBoards::board_of(cell), mark, side);
}

Grid Ultimate::small_board(Cell board) const {
  Grid small{side, side};
  for (int index = 0; index < side * side; ++index) {
    const Cell place = Cell::at_index(index, side);
    if (const auto mark = cells_.at(SmallBoards::cell_at(board, place))) small.set(place, mark);
  }
  return small;
}

bool Ultimate::wins_small_board(Mark mark, Cell cell) const {
  const Cell board = SmallBoards::board_of(cell);
  return smalls_.grid.at(board) != other(mark) &&
         !small_board(board).runs_through(SmallBoards::place_of(cell), mark, side).empty();
}

}  // namespace tictactoe
