#include <algorithm>

#include <fmt/format.h>

#include "client/core/lookup/replay.hpp"
#include "client/core/session/terms.hpp"
#include "client/view/drawing/canvas.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/widgets/board.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

constexpr int widest_dialog = 66;
constexpr int logo_rows = 8;

void draw_logo(Canvas& canvas, Rect area) {
  constexpr Size mark_size{12, 5};
  Rect place = Rect{area.x, area.y, area.width, mark_size.height}.centre(mark_size);
  place.x -= mark_size.width;
  for (const Mark mark : {Mark::o, Mark::x, Mark::o}) {
    draw_large_mark(canvas, place, mark, {.ink = ink_of(mark)});
    place.x += mark_size.width;
  }
  canvas.write_centred({area.x, place.bottom() + 1, area.width, 1}, {{"Tic-tac-toe", strong}});
}

std::vector<KeyHint> keys_for(const Question& question) {
  if (question.choices.empty()) return {{"enter", "accept"}, {"esc", "back"}};
  if (question.is_yes_or_no) return {{"y", "yes"}, {"n", "no"}};
  if (question.lists_games)
    return {{"arrows", "move", 1}, {"enter", "replay"}, {"v", "review"}, {"esc", "back"}};
  return {{question.choices.size() == 10 ? "0-9" : "1-9", "pick", 1},
          {"arrows", "move"},
          {"enter", "choose"},
          question.is_the_menu ? KeyHint{"q", "quit"} : KeyHint{"esc", "back"}};
}

}  // namespace

Canvas question_screen(const Question& question, Size size) {
  if (auto too_small = too_small_screen(size)) return *too_small;
  Canvas canvas{size};
  const int width = std::min(size.width, widest_dialog);
  std::vector<StyledLine> footnote;
  add_wrapped(footnote, question.error, alarming, width);
  add_wrapped(footnote, question.note, accented, width);

  const int footnote_rows =
      std::max(static_cast<int>(footnote.size()), question.details_below ? 3 : 0);
  const int rows = std::clamp(static_cast<int>(question.choices.size()), 1,
                              std::max(1, size.height - 4 - footnote_rows));
  // The dialog starts on the same row for most questions, so that it does not jump.
  const int block = std::max(rows + 2 + footnote_rows, 11);
  const int above = block + logo_rows < size.height ? logo_rows : 1;
  const int top = std::max(0, (size.height - 1 - block - above) / 2);
  const Rect dialog{(size.width - width) / 2, top + above, width, rows + 2};

  if (above == logo_rows) {
    draw_logo(canvas, {dialog.x, top, width, logo_rows});
  } else {
    canvas.write_centred({dialog.x, top, width, 1}, {{"Tic-tac-toe", strong}});
  }
  const Rect inside = draw_panel(canvas, dialog, question.title);
  if (question.choices.empty()) {
    draw_typing(canvas, inside, "▸ ", question.draft);
    if (question.draft.empty()) canvas.write(*canvas.caret, question.suggestion, faint);
  } else {
    auto shown = question.choices;
    if (question.details_below)
      std::ranges::for_each(shown, [](Choice& choice) { choice.detail.clear(); });
    draw_choices(canvas, inside, shown, question.selected, Numbers::shown);
    const Choice& chosen = question.choices[question.selected];
    if (question.details_below || !has_room_for_detail(chosen, inside.width))
      add_wrapped(footnote, chosen.detail, faint, width);
  }
  canvas.write_centred({dialog.x, dialog.bottom(), width, size.height - 1 - dialog.bottom()},
                       footnote);
  draw_keys(canvas, keys_for(question));
  return canvas;
}

Canvas progress_screen(std::string_view text, Size size) {
  std::vector<StyledLine> lines;
  add_wrapped(lines, text, strong, size.width);
  Canvas canvas{size};
  canvas.write_centred(canvas.bounds().centre({size.width, static_cast<int>(lines.size())}), lines);
  if (size.width >= smallest_screen.width) draw_keys(canvas, {{"esc", "back"}});
  return canvas;
}

Canvas replay_screen(const Replay& replay, Point& scroll, Size size) {
  if (auto too_small = too_small_screen(size)) return *too_small;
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
  const auto facts = fmt::format("Game {}{} · {} · {}", game.id, game.helped ? ", helped" : "",
                                 title_of(game.board), local_time_text(game.at));
  canvas.write_centred(
      all, {{player(Mark::o) + " vs " + player(Mark::x), strong}, {fit(facts, width), faint}});
  const Rect board = Rect{0, all.y + 2, size.width, shown.height}.centre(shown);
  draw_board(canvas, board, layout,
             {.state = position,
              .board = game.board,
              .focus = position.last.value_or(Cell{}),
              .laid = replay.laid()},
             scroll);
  canvas.write_centred({all.x, board.bottom(), width, text_rows}, below);
  draw_keys(canvas, {{"arrows", "step"},
                     {"home", "start", 1},
                     {"end", "result", 2},
                     {"v", "review"},
                     {"esc", "back"}});
  return canvas;
}

}  // namespace tictactoe::client
