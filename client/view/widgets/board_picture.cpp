#include "client/view/widgets/board_picture.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/drawing/frame.hpp"

namespace tictactoe::client {
namespace {

constexpr int tallest_cell = 13;

/// Whether a point is part of a mark that is `side` wide and centred on the origin.
bool is_on_mark(Mark mark, int side, double x, double y) {
  const double half = side / 2.0;
  const double stroke = std::max(1.0, side / 5.0);
  if (std::max(std::abs(x), std::abs(y)) > half) return false;
  if (mark == Mark::x) return std::abs(std::abs(x) - std::abs(y)) < stroke * 0.7;
  const double radius = std::hypot(x, y);
  return radius <= half && radius > half - stroke;
}

}  // namespace

BoardPicture::BoardPicture(const message::State& state, Size room)
    : state_{state}, cell_height_{tallest_cell} {
  // Odd heights only, so that a digit has a middle row to stand on.
  while (has_large_marks() && (size().width > room.width || size().height > room.height)) {
    cell_height_ -= 2;
  }
}

Size BoardPicture::size() const {
  const int cells = state_.cells.columns();
  return {cells * (cell_width() + 1) + 1, cells * (cell_height_ + 1) + 1};
}

void BoardPicture::draw(Canvas& canvas, Point corner, std::optional<Cell> cursor) const {
  draw_grid(canvas, corner);
  const int cells = state_.cells.columns();
  for (int index = 0; index < cells * cells; ++index) {
    const Cell cell = Cell::at_index(index, cells);
    draw_cell(canvas, cell, inside_of(cell, corner));
    canvas.add_target(inside_of(cell, corner), CellClick{cell});
  }
  if (cursor) draw_box(canvas, inside_of(*cursor, corner).inset(-1, -1), accented, Border::heavy);
}

Rect BoardPicture::inside_of(Cell cell, Point corner) const {
  return {corner.x + 1 + cell.column * (cell_width() + 1),
          corner.y + 1 + cell.row * (cell_height_ + 1), cell_width(), cell_height_};
}

void BoardPicture::draw_grid(Canvas& canvas, Point corner) const {
  const Rect frame{corner.x, corner.y, size().width, size().height};
  draw_box(canvas, frame, faint);
  for (int y = frame.y + cell_height_ + 1; y < frame.bottom() - 1; y += cell_height_ + 1) {
    for (int x = frame.x; x < frame.right(); ++x) canvas.write({x, y}, "─", faint);
    canvas.write({frame.x, y}, "├", faint);
    canvas.write({frame.right() - 1, y}, "┤", faint);
  }
  for (int x = frame.x + cell_width() + 1; x < frame.right() - 1; x += cell_width() + 1) {
    for (int y = frame.y; y < frame.bottom(); ++y) {
      canvas.write({x, y}, (y - frame.y) % (cell_height_ + 1) == 0 ? "┼" : "│", faint);
    }
    canvas.write({x, frame.y}, "┬", faint);
    canvas.write({x, frame.bottom() - 1}, "┴", faint);
  }
}

void BoardPicture::draw_cell(Canvas& canvas, Cell cell, Rect area) const {
  const Rect middle = area.centre({area.width, 1});
  const auto mark = state_.cells.at(cell);
  if (!mark) {
    canvas.write_centred(middle, {{std::to_string(cell.index(state_.cells.columns()) + 1), faint}});
    return;
  }

  const bool wins = std::ranges::count(state_.line, cell) > 0;
  const Style style{.ink = ink_of(*mark), .bold = !has_large_marks(), .reverse = wins};
  if (has_large_marks()) {
    draw_large_mark(canvas, area, *mark, 2 * (cell_height_ - 1 - cell_height_ / 6), style);
  } else {
    canvas.fill(area, style);
    canvas.write_centred(middle, {{std::string{spell(*mark)}, style}});
  }
  if (state_.last == cell) {
    canvas.write({area.x, middle.y}, "▸", style);
    canvas.write({area.right() - 1, middle.y}, "◂", style);
  }
}

void draw_large_mark(Canvas& canvas, Rect area, Mark mark, int side, Style style) {
  draw_pixels(canvas, area, style, [&](int x, int y) {
    return is_on_mark(mark, side, x + 0.5 - area.width / 2.0, y + 0.5 - area.height);
  });
}

}  // namespace tictactoe::client
