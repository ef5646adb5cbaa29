#include <fmt/format.h>

#include "client/core/lookup/replay.hpp"
#include "client/core/session/known_room.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/widgets.hpp"
#include "client/view/words.hpp"
#include "common/protocol/board_text.hpp"

namespace tictactoe::client {
namespace {

using Focus = GameControls::Focus;

StyledLine headline(const KnownRoom& room) {
  if (!room.state) return {room.waiting ? room.waiting->text : "Connecting…", strong};
  const auto mark = room.running() ? room.state->turn : room.state->winner;
  return {
      room.is_computer(room.state->turn) ? room.name_of(*mark) + " is thinking…" : room.state->text,
      {.ink = mark ? ink_of(*mark) : Ink::plain, .bold = true}};
}

/// The most urgent line comes first.
std::vector<StyledLine> status_lines(const Scene& scene, int width) {
  const KnownRoom& room = scene.room;
  const GameControls& controls = scene.controls;
  std::vector<StyledLine> lines;
  const auto add = [&](std::string_view text, Style style) {
    add_wrapped(lines, text, style, width);
  };

  const auto [text, style] = headline(room);
  add(text, style);
  add(pending_question(scene), alarming);
  add(controls.refusal(), alarming);
  add(link_trouble(scene), alarming);
  if (room.pause == Pause::confirmed) add(paused_in_game, accented);
  if (room.replay && room.replay->position()) add(caption_of(*room.replay), accented);
  if (room.hint) add(hint_text(*room.hint, room.board()), accented);
  if (scene.session.awaits_hint()) add("Thinking of a hint…", accented);
  if (room.offer) add(offer_text(*room.offer, room), accented);
  add(controls.notice(), accented);
  add(controls.farewell(), {});
  if (room.running() && room.state->smalls) {
    const bool first_moves = room.state->game == 1 && room.state->moves < 2;
    if (first_moves) add(ultimate_in_short, {});  // The whole rule is shown with the chat.
    if (room.my_turn() && lines.size() == 1) add(where_due(*room.state->smalls), {});
  }
  add(scene.warning, alarming);
  if (room.all_time) add(all_time_text(*room.all_time, room), faint);
  return lines;
}

std::string typed_cell(const Scene& scene) {
  const auto in_chat = scene.controls.cell_in_chat(scene.room);
  return in_chat ? cell_name(*in_chat) : scene.controls.aim().typed();
}

}  // namespace

std::string facts_of(const KnownRoom& room) {
  if (!room.info) return {};
  auto facts = fmt::format("{} {}", room.watching() ? "watching" : "room", room.info->room.str());
  if (room.in_tournament() && !room.watching())
    facts = "tournament " + room.info->tournament->str();
  if (room.info->clock) facts += fmt::format(" · {}s a move", room.info->clock->count());
  return facts;
}

void draw_header(Canvas& canvas, Rect row, const KnownRoom& room) {
  draw_header(canvas, row, room.board().is_classic() ? "Tic-tac-toe" : title_of(room.board()),
              facts_of(room));
}

std::string_view pending_question(const Scene& scene) {
  const Focus focus = scene.controls.focus();
  if (focus == Focus::confirm_resign) return "Resign this game?";
  if (focus == Focus::confirm_cancel) return "Cancel the tournament?";
  if (focus != Focus::confirm_quit) return {};
  if (scene.session.is_entrant()) return "Quit, and withdraw from the tournament?";
  if (scene.session.is_in_charge()) return "Quit, and cancel the tournament?";
  return scene.room.running() ? "Quit, and lose this game?" : "Quit?";
}

std::string link_trouble(const Scene& scene) {
  const auto grace_ends = scene.session.link().grace_ends();
  if (!grace_ends) return {};
  const auto seconds = scene.seconds_to(*grace_ends);
  if (scene.session.link().awaits_restart()) {
    return seconds > 0 ? "The server is restarting…" : "The server is not back yet; still trying…";
  }
  return seconds > 0 && scene.room.pause != Pause::confirmed
             ? fmt::format("Link lost, reconnecting… {}s", seconds)
             : "Link lost, still trying…";
}

Rect draw_status(Canvas& canvas, Rect area, const Scene& scene) {
  const Rect last_row{area.x, area.bottom() - 1, area.width, 1};
  if (const auto cell = typed_cell(scene); !cell.empty()) {
    draw_typing(canvas, last_row.centre({16, 1}), "Cell: ", cell);
    --area.height;
  } else if (scene.controls.focus() == Focus::chat) {
    draw_typing(canvas, last_row, "Say: ", scene.controls.draft());
    --area.height;
  }
  const auto lines = status_lines(scene, area.width);
  canvas.write_centred(area, lines);
  const int used = std::min(area.height, static_cast<int>(lines.size()));
  return {area.x, area.y + used, area.width, area.height - used};
}

std::vector<KeyHint> key_hints(const Scene& scene) {
  if (!typed_cell(scene).empty()) return {{"enter", "play there"}, {"esc", "cancel"}};
  switch (scene.controls.focus()) {
    case Focus::chat: return {{"enter", "send"}, {"esc", "back to the game"}};
    case Focus::confirm_resign: return {{"y", "resign"}, {"n", "play on"}};
    case Focus::confirm_quit:
      return {{"y", "quit"}, {"n", scene.room.running() ? "play on" : "stay"}};
    case Focus::confirm_cancel:
    case Focus::board: break;
  }
  const KeyHint talk{"t", "talk"};
  const KeyHint quit{"q", "quit"};
  const auto others = scene.room.others_waiting.size();
  if (others == 1) return {{"j", "join them"}, talk, quit};
  if (others > 1) return {{"arrows", "choose"}, {"j", "join"}, talk, quit};
  if (!scene.room.running() || scene.room.watching()) {
    std::vector hints{talk, quit};
    if (scene.room.over() && scene.room.state->id)
      hints.insert(hints.begin(), {"arrows", "replay", true});
    if (scene.room.over() && !scene.room.watching() && !scene.room.in_tournament())
      hints.insert(hints.begin(), {"a", "play again"});
    return hints;
  }
  std::vector<KeyHint> hints{{"arrows or b2", "aim", true}, {"enter", "play"}};
  if (scene.room.board().is_classic() || numbered_small_board(*scene.room.state)) {
    hints = {{"1-9", "play"}, {"arrows", "aim", true}, {"enter", "play there", true}};
  }
  // Alone, there is hardly anyone to talk to.
  const auto more = scene.session.offers_help()
                        ? std::vector<KeyHint>{{"u", "undo"}, {"?", "hint"}, {"r", "resign", true}}
                        : std::vector{talk, {"r", "resign"}};
  hints.insert(hints.end(), more.begin(), more.end());
  hints.push_back(quit);
  return hints;
}

}  // namespace tictactoe::client
