#pragma once

#include <optional>

#include "client/view/drawing/canvas.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// A board at one scale: letters in cells of one row, large marks in anything taller.
class BoardPicture {
 public:
  /// The largest that fits into `room`, or the smallest if none does.
  BoardPicture(const message::State& state, Size room);

  Size size() const;
  bool has_large_marks() const { return cell_height_ > 1; }

  void draw(Canvas& canvas, Point corner, std::optional<Cell> cursor) const;

 private:
  int cell_width() const { return has_large_marks() ? 2 * cell_height_ + 2 : 5; }
  Rect inside_of(Cell cell, Point corner) const;
  void draw_grid(Canvas& canvas, Point corner) const;
  void draw_cell(Canvas& canvas, Cell cell, Rect area) const;

  const message::State& state_;
  int cell_height_;
};

/// `side` pixels square, centred in `area`.
void draw_large_mark(Canvas& canvas, Rect area, Mark mark, int side, Style style);

}  // namespace tictactoe::client
