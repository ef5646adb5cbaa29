#include "client/view/widgets/board.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "client/core/session/known_room.hpp"
#include "client/view/drawing/canvas.hpp"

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

/// Draws the whole board on a canvas of its own.
class BoardPicture {
 public:
  BoardPicture(const BoardLayout& layout, const BoardView& view)
      : layout_{layout}, view_{view}, state_{view.state}, canvas_{layout.size()} {
    draw_lines();
    for_each_cell(state_.cells, [this](Cell cell) { draw_cell(cell); });
    if (state_.smalls) {
      for_each_cell(state_.smalls->grid, [this](Cell small) { draw_small_board(small); });
    }
    if (state_.last) point_out_last_move(*state_.last);
    if (view.better) point_out(*view.better, "*");
  }

  void draw_cursor(Cell cursor) {
    const Rect area = layout_.area_of(cursor);
    if (layout_.boxes_each_cell())
      return draw_box(canvas_, area.inset(-1, -1), accented, Border::heavy);
    draw_at_sides(area, "[", "]", {.ink = Ink::accent, .bold = true, .reverse = true});
  }

  void draw_coordinates(std::optional<Cell> cursor) {
    for (int column = 0; column < state_.cells.columns(); ++column) {
      const int x = layout_.area_of({column, 0}).centre({1, 1}).x;
      canvas_.write({x, 0}, cell_name({column, 0}).substr(0, 1),
                    cursor && cursor->column == column ? accented : faint);
    }
    for (int row = 0; row < state_.cells.rows(); ++row) {
      const int y = layout_.area_of({0, row}).centre({1, 1}).y;
      canvas_.write({0, y}, fmt::format("{:2}", row + 1),
                    cursor && cursor->row == row ? accented : faint);
    }
  }

  const Canvas& canvas() const { return canvas_; }

 private:
  static void for_each_cell(const Grid& grid, const auto& action) {
    for (int index = 0; index < grid.columns() * grid.rows(); ++index) {
      action(Cell::at_index(index, grid.columns()));
    }
  }

  bool in_line(Cell cell) const { return std::ranges::count(state_.line, cell) > 0; }

  void draw_lines() {
    const Rect frame = layout_.frame();
    draw_box(canvas_, frame, faint);
    for (int row = layout_.group(); row < state_.cells.rows(); row += layout_.group()) {
      const int y = layout_.area_of({0, row}).y - 1;
      for (int x = frame.x; x < frame.right(); ++x) canvas_.write({x, y}, "─", faint);
      canvas_.write({frame.x, y}, "├", faint);
      canvas_.write({frame.right() - 1, y}, "┤", faint);
    }
    for (int column = layout_.group(); column < state_.cells.columns(); column += layout_.group()) {
      const int x = layout_.area_of({column, 0}).x - 1;
      for (int y = frame.y; y < frame.bottom(); ++y) {
        canvas_.write({x, y}, canvas_.at({x, y}).glyph == "─" ? "┼" : "│", faint);
      }
      canvas_.write({x, frame.y}, "┬", faint);
      canvas_.write({x, frame.bottom() - 1}, "┴", faint);
    }
  }

  /// Gives the digit that plays the cell, if one does.
  std::string sign_of_free(Cell cell) const {
    const bool in_numbered_board =
        view_.is_own_turn && numbered_small_board(state_) == SmallBoards::board_of(cell);
    if (view_.board.is_classic() || in_numbered_board) {
      return std::to_string(SmallBoards::place_of(cell).index(SmallBoards::side) + 1);
    }
    return layout_.boxes_each_cell() ? " " : "·";
  }

  void draw_cell(Cell cell) {
    const Rect area = layout_.area_of(cell);
    canvas_.add_target(area, CellClick{cell});
    if (const auto mark = state_.cells.at(cell)) {
      draw_mark(area, *mark, !state_.smalls && in_line(cell), is_laid(cell));
    } else if (cell == view_.hint) {
      point_out(cell, "?");
    } else {
      const Rect middle = area.centre({1, 1});
      canvas_.write({middle.x, middle.y}, sign_of_free(cell), faint);
    }
  }

  bool is_laid(Cell cell) const { return view_.laid && view_.laid->at(cell); }

  void point_out(Cell cell, std::string_view sign) {
    const Rect middle = layout_.area_of(cell).centre({1, 1});
    canvas_.write({middle.x, middle.y}, sign, {.ink = Ink::accent, .bold = true, .reverse = true});
  }

  void draw_mark(Rect area, Mark mark, bool wins, bool was_laid = false) {
    const bool dim = was_laid && !wins;
    const Style style{
        .ink = ink_of(mark), .bold = area.height == 1 && !dim, .dim = dim, .reverse = wins};
    if (area.height > 1) return draw_large_mark(canvas_, area, mark, style);
    if (wins) canvas_.fill(area, style);
    canvas_.write({area.centre({1, 1}).x, area.y}, spell(mark), style);
  }

  void draw_small_board(Cell small) {
    const Rect area = layout_.area_of_small_board(small);
    const SmallBoards& smalls = *state_.smalls;
    if (const auto winner = smalls.grid.at(small)) {
      draw_mark(area, *winner, in_line(small));
    } else if (!smalls.grid.is_free(small)) {
      canvas_.fill(area, {});
      canvas_.write_centred(area.centre({area.width, 1}), {{"draw", faint}});
    } else if (state_.turn && smalls.is_due(small)) {
      draw_box(canvas_, area.inset(-1, -1), {.ink = ink_of(*state_.turn), .bold = true},
               Border::heavy);
    }
  }

  void point_out_last_move(Cell last) {
    const auto mark = state_.cells.at(last);
    if (!mark) return;
    const Rect area = layout_.area_of(last);
    const bool wins = !state_.smalls && in_line(last);
    draw_mark(area, *mark, wins,
              is_laid(last));  // It may have closed its small board, and been hidden.
    draw_at_sides(area, "▸", "◂",
                  {.ink = ink_of(*mark), .bold = area.height == 1, .reverse = wins});
  }

  void draw_at_sides(Rect area, std::string_view left, std::string_view right, Style style) {
    const int y = area.centre({1, 1}).y;
    canvas_.write({area.x, y}, left, style);
    canvas_.write({area.right() - 1, y}, right, style);
  }

  const BoardLayout& layout_;
  const BoardView& view_;
  const message::State& state_;
  Canvas canvas_;
};

/// The part that scrolls is what lies beyond the margin.
Rect part_in_view(const BoardLayout& layout, Size window, Rect wanted, Point& scroll) {
  const Rect frame = layout.frame();
  const Size shown{window.width - frame.x, window.height - frame.y};
  scroll.x = std::min(std::max(scroll.x, wanted.right() - shown.width), wanted.x);
  scroll.y = std::min(std::max(scroll.y, wanted.bottom() - shown.height), wanted.y);
  scroll.x = std::clamp(scroll.x, frame.x, frame.right() - shown.width);
  scroll.y = std::clamp(scroll.y, frame.y, frame.bottom() - shown.height);
  return {scroll.x, scroll.y, shown.width, shown.height};
}

/// Says whether a point is part of a mark that is `side` wide and centred on the origin.
bool is_on_mark(Mark mark, int side, double x, double y) {
  const double half = side / 2.0;
  const double stroke = std::max(1.0, side / 5.0);
  if (std::max(std::abs(x), std::abs(y)) > half) return false;
  if (mark == Mark::x) return std::abs(std::abs(x) - std::abs(y)) < stroke * 0.7;
  const double radius = std::hypot(x, y);
  return radius <= half && radius > half - stroke;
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

void draw_board(Canvas& canvas, Rect area, const BoardLayout& layout, const BoardView& view,
                Point& scroll) {
  BoardPicture picture{layout, view};
  if (view.shows_cursor) picture.draw_cursor(view.focus);
  const auto [left, top] = layout.margin();
  if (left > 0)
    picture.draw_coordinates(view.shows_cursor ? std::optional{view.focus} : std::nullopt);

  // Until the focus has left the last move, the small board that is due matters more.
  const auto due = view.focus == view.state.last ? numbered_small_board(view.state) : std::nullopt;
  const Rect wanted = due ? layout.area_of_small_board(*due) : layout.area_of(view.focus);
  const Rect part = part_in_view(layout, {area.width, area.height}, wanted.inset(-1, -1), scroll);
  canvas.paste({area.x + left, area.y + top}, picture.canvas(), part);
  canvas.paste({area.x + left, area.y}, picture.canvas(), {part.x, 0, part.width, top});
  canvas.paste({area.x, area.y + top}, picture.canvas(), {0, part.y, left, part.height});
}

void draw_large_mark(Canvas& canvas, Rect area, Mark mark, Style style) {
  const int side = 2 * (area.height - 1 - area.height / 6);
  draw_pixels(canvas, area, style, [&](int x, int y) {
    return is_on_mark(mark, side, x + 0.5 - area.width / 2.0, y + 0.5 - area.height);
  });
}

}  // namespace tictactoe::client
