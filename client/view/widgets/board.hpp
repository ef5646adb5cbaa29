#pragma once

#include "client/view/drawing/canvas.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// Says where each cell of a board lies, at one scale. Lines run between groups of cells: around
/// each cell where there is room, around each small board, or only around the whole.
class BoardLayout {
 public:
  struct Scale {
    Size cell;
    Size gap;  // between cells that no line parts
  };

  /// Takes the largest scale that fits into `room`, or the smallest if none does.
  BoardLayout(const message::State& state, Rules board, Size room);

  Size size() const { return {frame().right(), frame().bottom()}; }
  bool fits(Size room) const { return size().width <= room.width && size().height <= room.height; }
  Size part_that_fits(Size room) const {
    return {std::min(size().width, room.width), std::min(size().height, room.height)};
  }
  bool has_large_marks() const { return scale_.cell.height > 1; }
  bool boxes_each_cell() const { return group_ == 1; }

  /// Says how many cells lie between two lines.
  int group() const { return group_; }

  /// The margin holds the row numbers on the left, and the column letters above.
  Size margin() const { return margin_; }

  Rect frame() const;
  Rect area_of(Cell cell) const;
  Rect area_of_small_board(Cell small) const;

 private:
  Rect area_of(Cell first, Cell last) const;
  int start_of(int index, int size, int gap) const;

  Cell last_cell_;
  Size margin_;
  Scale scale_;
  int group_ = 1;
};

struct BoardView {
  const message::State& state;
  Rules board;
  Cell focus;
  bool shows_cursor = false;  // on the focus
  bool is_own_turn = false;
  std::optional<Cell> hint;
  std::optional<Cell> better;  // than the last move
  const Grid* laid = nullptr;  // the marks that no player has chosen
};

/// Draws the board into `area`, which is no larger than the layout. If it is smaller, the board
/// scrolls just enough to show the focus, and the letters and numbers stay in view.
void draw_board(Canvas& canvas, Rect area, const BoardLayout& layout, const BoardView& view,
                Point& scroll);

/// Draws in block characters, centred in `area`, which must be three rows high or more.
void draw_large_mark(Canvas& canvas, Rect area, Mark mark, Style style);

}  // namespace tictactoe::client
