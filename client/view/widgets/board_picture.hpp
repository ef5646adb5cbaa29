#pragma once

#include "client/view/drawing/canvas.hpp"
#include "client/view/widgets/board_layout.hpp"

namespace tictactoe::client {

struct BoardView {
  const message::State& state;
  Rules board;
  Cell focus;
  bool shows_cursor = false;  // on the focus
  bool is_own_turn = false;
  std::optional<Cell> hint;
};

/// Draws the board into `area`, which is no larger than the layout. If it is smaller, the board
/// scrolls just enough to show the focus, and the letters and numbers stay in view.
void draw_board(Canvas& canvas, Rect area, const BoardLayout& layout, const BoardView& view,
                Point& scroll);

/// Draws in block characters, centred in `area`, which must be three rows high or more.
void draw_large_mark(Canvas& canvas, Rect area, Mark mark, Style style);

}  // namespace tictactoe::client
