#include "client/view/widgets/board_layout.hpp"

#include <vector>

namespace tictactoe::client {
namespace {

using Scale = BoardLayout::Scale;

/// The largest comes first. Heights are odd, so that a letter has a middle row to stand on.
std::vector<Scale> scales_for(Rules board) {
  std::vector<Scale> scales;
  for (int height = 13; height > 1; height -= 2)
    scales.push_back({{2 * height + 2, height}, {1, 1}});
  if (!board.is_classic()) scales.push_back({{6, 3}, {0, 0}});
  scales.push_back({{5, 1}, {1, 1}});
  if (board.is_classic()) return scales;
  // At the last, neighbours share the column in which the cursor's brackets stand.
  scales.insert(scales.end(), {{{3, 1}, {1, 1}}, {{3, 1}, {0, 0}}, {{3, 1}, {-1, 0}}});
  return scales;
}

}  // namespace

BoardLayout::BoardLayout(const message::State& state, Rules board, Size room)
    : last_cell_{state.cells.columns() - 1, state.cells.rows() - 1},
      margin_{board.is_classic() ? Size{} : Size{3, 1}} {
  const int whole = std::max(state.cells.columns(), state.cells.rows());
  for (const Scale& scale : scales_for(board)) {
    scale_ = scale;
    group_ = state.smalls ? SmallBoards::side : scale.gap.height > 0 ? 1 : whole;
    if (fits(room)) break;
  }
}

Rect BoardLayout::frame() const { return area_of({0, 0}, last_cell_).inset(-1, -1); }

Rect BoardLayout::area_of(Cell cell) const {
  const auto [size, gap] = scale_;
  return {margin_.width + start_of(cell.column, size.width, gap.width),
          margin_.height + start_of(cell.row, size.height, gap.height), size.width, size.height};
}

Rect BoardLayout::area_of_small_board(Cell small) const {
  constexpr int last = SmallBoards::side - 1;
  return area_of(SmallBoards::cell_at(small, {0, 0}), SmallBoards::cell_at(small, {last, last}));
}

Rect BoardLayout::area_of(Cell first, Cell last) const {
  const Rect from = area_of(first);
  const Rect to = area_of(last);
  return {from.x, from.y, to.right() - from.x, to.bottom() - from.y};
}

int BoardLayout::start_of(int index, int size, int gap) const {
  const int lines_before = index / group_;
  return 1 + index * size + lines_before + (index - lines_before) * gap;
}

}  // namespace tictactoe::client
