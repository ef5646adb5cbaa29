#include <algorithm>
#include <string>

#include "client/view/drawing/text_layout.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

/// The highest and the lowest rating stand on the left, and the first and the last time below.
void draw_progress(Canvas& canvas, Rect area, const PlayerPage& page) {
  const auto& progress = page.progress;
  const auto [lowest, highest] = std::ranges::minmax(progress, {}, &RatingAt::rating);
  const Rect bars{area.x + 5, area.y, area.width - 5, area.height - 1};
  canvas.write({area.x, bars.y}, std::to_string(highest.rating), faint);
  if (lowest.rating < highest.rating)
    canvas.write({area.x, bars.bottom() - 1}, std::to_string(lowest.rating), faint);
  for (int x = 0; x < bars.width; ++x) {
    const RatingAt& point = progress[((x + 1) * progress.size() - 1) / bars.width];
    draw_bar(canvas, {bars.x + x, bars.y, 1, bars.height}, share_of(point.rating, page),
             {.ink = Ink::accent});
  }
  const auto last = local_time_text(progress.back().at);
  canvas.write({bars.x, bars.bottom()}, local_time_text(progress.front().at), faint);
  canvas.write({bars.right() - width_of(last), bars.bottom()}, last, faint);
}

}  // namespace

Canvas player_screen(const PlayerPage& page, std::size_t first_opponent, Size size) {
  if (auto too_small = too_small_screen(size)) return *too_small;
  Canvas canvas{size};
  const Rect column =
      canvas.bounds().centre({std::min(size.width, widest_column), size.height - 1}).inset(1, 0);
  draw_header(canvas, column, page.rating.name, title_of(page.board));
  canvas.write({column.x, 1}, summary_of(page), accented);
  const Rect graph{column.x, size.height < 20 ? 2 : 3, column.width,
                   std::min(size.height / 3 + 1, 12)};
  draw_progress(canvas, graph, page);

  const auto lines = lines_of(page.opponents, column.width);
  int y = graph.bottom() + 1;
  canvas.write({column.x, y++}, lines[0], faint);
  for (std::size_t row = first_opponent + 1; row < lines.size() && y < column.bottom(); ++row)
    canvas.write({column.x, y++}, lines[row]);
  draw_keys(canvas, {{"up down", "scroll"}, {"esc", "back"}});
  return canvas;
}

}  // namespace tictactoe::client
