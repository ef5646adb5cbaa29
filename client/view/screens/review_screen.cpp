#include <algorithm>

#include <fmt/format.h>

#include "client/view/commentary.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/widgets/board.hpp"

namespace tictactoe::client {
namespace {

/// Each bar is O's chance after a move. Under the bars are the moves that have a verdict, and the
/// one that is shown. Where there are more moves than columns, the later ones cover the earlier.
void draw_chances(Canvas& canvas, Rect area, const Review& review) {
  const auto count = static_cast<int>(review.replay().game().moves);
  const Rect bars{area.x + 2, area.y, std::min(area.width - 2, 4 * count), area.height - 1};
  const auto column_of = [&](std::int64_t move) {
    const int left = bars.x + static_cast<int>(move - 1) * bars.width / count;
    const int right = bars.x + static_cast<int>(move) * bars.width / count;
    return Rect{left, bars.y, std::max(1, right - left), bars.height};
  };
  canvas.write({area.x, bars.bottom() - 1}, "X", {.ink = Ink::x, .bold = true});
  canvas.write({area.x, bars.y}, "O", {.ink = Ink::o, .bold = true});
  for (int x = bars.x; x < bars.right(); ++x)
    canvas.write({x, bars.y + bars.height / 2}, "·", faint);
  for (const auto& [move, judgement] : review.judgements()) {
    const Rect column = column_of(move);
    const Ink ink = judgement.chance == 50 ? Ink::plain : judgement.chance > 50 ? Ink::o : Ink::x;
    canvas.fill(column, {});
    draw_bar(canvas, column, judgement.chance / 100.0, {.ink = ink});
    if (judgement.verdict) canvas.write({column.x, bars.bottom()}, "!", alarming);
  }
  if (const auto at = review.replay().at(); at > 0)
    canvas.write({column_of(at).x, bars.bottom()}, "▴", accented);
}

/// The most urgent line comes first.
std::vector<StyledLine> text_of(const Review& review, std::string_view note, int width) {
  std::vector<StyledLine> lines;
  add_wrapped(lines, caption_of(review), strong, width);
  add_wrapped(lines, comment_on(review), accented, width);
  add_wrapped(lines, note, alarming, width);
  add_wrapped(lines, chances_in(review), {}, width);
  // The classic board shows no cell names, so the sentence alone would not find the cell.
  if (const auto better = better_move_in(review))
    add_wrapped(lines, fmt::format("* marks {}.", cell_name(*better)), faint, width);
  add_wrapped(lines, summary_of(review), faint, width);
  return lines;
}

std::vector<KeyHint> keys_for(const Review& review) {
  if (review.is_in_line()) return {{"left right", "step"}, {"esc", "back to the game"}};
  std::vector<KeyHint> keys{{"left right", "step", 1}, {"up down", "mistakes", 2}};
  if (review.has_line()) keys.push_back({"f", "forced win"});
  keys.insert(keys.end(), {{"t", "try again"}, {"esc", "back"}});
  return keys;
}

/// Draws at the top of `room`, and returns the rows that it took.
Rect draw_position(Canvas& canvas, Rect room, const Review& review, Point& scroll) {
  const message::State& position = review.shown();
  const Rules board = review.replay().game().board;
  const BoardLayout layout{position, board, {room.width, room.height}};
  const Size shown = layout.part_that_fits({room.width, room.height});
  const Rect area = Rect{room.x, room.y, room.width, shown.height}.centre(shown);
  const auto better = better_move_in(review);
  draw_board(canvas, area, layout,
             {.state = position,
              .board = board,
              .focus = better.value_or(position.last.value_or(Cell{})),
              .better = better,
              .laid = review.replay().laid()},
             scroll);
  return area;
}

}  // namespace

Canvas review_screen(const Review& review, std::string_view note, Point& scroll, Size size) {
  if (auto too_small = too_small_screen(size)) return *too_small;
  constexpr int widest_page = 150;
  const message::PastGame& game = review.replay().game();
  Canvas canvas{size};
  const Rect page = Rect{0, 1, size.width, size.height - 2}.centre(
      {std::min(size.width, widest_page), size.height - 2});
  draw_header(canvas, {page.x + 1, 0, page.width - 2, 1}, fmt::format("Review of game {}", game.id),
              fmt::format("{} (O) vs {} (X)", game.names.o, game.names.x));

  if (size.width >= 70) {
    const int width = std::max(30, page.width / 3);
    const Rect graph{page.right() - width, page.y + 1, width, std::min(9, page.height / 2)};
    draw_position(canvas, {page.x, page.y, page.width - width, page.height}, review, scroll);
    draw_chances(canvas, draw_panel(canvas, graph, "Chances"), review);
    int y = graph.bottom();
    for (const auto& [text, style] : text_of(review, note, width - 2)) {
      if (y < page.bottom()) canvas.write({graph.x + 1, y++}, text, style);
    }
  } else {
    constexpr int text_rows = 3;
    const int graph_rows = size.height < 18 ? 2 : size.height < 28 ? 3 : 5;
    const Rect board = draw_position(
        canvas, {page.x, page.y, page.width, page.height - graph_rows - text_rows}, review, scroll);
    draw_chances(canvas, {page.x + 1, board.bottom(), page.width - 2, graph_rows}, review);
    const int top = board.bottom() + graph_rows;
    canvas.write_centred({page.x, top, page.width, page.bottom() - top},
                         text_of(review, note, page.width));
  }
  draw_keys(canvas, keys_for(review));
  return canvas;
}

}  // namespace tictactoe::client
