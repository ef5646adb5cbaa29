#include <algorithm>

#include <fmt/format.h>

#include "client/core/lookup/replay.hpp"
#include "client/core/session/terms.hpp"
#include "client/view/drawing/frame.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/widgets/board_picture.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {

Canvas replay_screen(const Replay& replay, Point& scroll, Size size) {
  if (auto apology = too_small_screen(size)) return *apology;
  const message::PastGame& game = replay.game();
  const message::State& position = *replay.position();
  const int width = std::min(size.width, 80);

  std::vector<StyledLine> below{{caption_of(replay), accented}};
  add_wrapped(below, result_of(game), strong, width);
  const int text_rows = std::min(static_cast<int>(below.size()), 4);
  const Size room{size.width, size.height - text_rows - 3};
  const BoardLayout layout{position, game.board, room};
  const Size shown = layout.part_that_fits(room);

  Canvas canvas{size};
  const Rect all =
      Rect{0, 0, size.width, size.height - 1}.centre({width, shown.height + text_rows + 2});
  const auto player = [&](Mark mark) {
    return fmt::format("{} ({})", fit(game.names[mark], width / 2 - 6), spell(mark));
  };
  const auto facts =
      fmt::format("Game {} · {} · {}", game.id, title_of(game.board), local_time_text(game.at));
  canvas.write_centred(
      all, {{player(Mark::o) + " vs " + player(Mark::x), strong}, {fit(facts, width), faint}});
  const Rect board = Rect{0, all.y + 2, size.width, shown.height}.centre(shown);
  draw_board(canvas, board, layout,
             {.state = position, .board = game.board, .focus = position.last.value_or(Cell{})},
             scroll);
  canvas.write_centred({all.x, board.bottom(), width, text_rows}, below);
  draw_keys(canvas,
            {{"arrows", "step"}, {"home", "start"}, {"end", "result", true}, {"q", "leave"}});
  return canvas;
}

}  // namespace tictactoe::client
