#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// These say how the player stands beyond this room.
std::vector<StyledLine> scores_of(const Scene& scene) {
  const KnownRoom& room = scene.room;
  std::vector<StyledLine> lines;
  if (const auto& rating = scene.session.new_rating(); rating && !room.running())
    lines.push_back({rating_text(*rating), {}});
  if (const Table* table = scene.session.known_table())
    lines.push_back({left_for_entrant(table->at(scene.now)), faint});
  if (const auto beaten = room.beaten.find(room.board().name()); beaten != room.beaten.end())
    lines.push_back({beaten_text(beaten->second), faint});
  if (room.all_time) lines.push_back({all_time_text(*room.all_time, room), faint});
  return lines;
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
  add(connection_status(scene), alarming);
  const Table* table = scene.session.known_table();
  if (table && room.pause == Pause::confirmed) add(pause_of(*table), accented);
  if (room.replay && room.replay->position()) add(caption_of(*room.replay), accented);
  if (room.hint) add(hint_text(*room.hint, room.board()), accented);
  if (scene.session.awaits_hint()) add("Thinking of a hint…", accented);
  const Mark first = room.role() == Role::o ? Mark::x : Mark::o;  // The opponent's needs an answer.
  for (const Mark mark : {first, other(first)}) {
    if (room.offers[mark]) add(offer_text(*room.offers[mark], room), accented);
  }
  add(controls.notice(), accented);
  add(controls.room_ending(), {});
  if (room.running() && room.state->moves <= room.state->laid + 1)
    add(laid_text(*room.state, room), {});
  if (room.running() && room.state->smalls && pending_question(scene).empty()) {
    if (room.state->moves < 2) add(ultimate_in_short, {});
    if (room.my_turn() && lines.size() == 1) add(where_due(*room.state->smalls), {});
  }
  add(scene.warning, alarming);
  for (const auto& [score, its_style] : scores_of(scene)) add(score, its_style);
  return lines;
}

}  // namespace

std::string typed_cell(const Scene& scene) {
  const auto in_chat = scene.controls.cell_in_chat(scene.room);
  return in_chat ? cell_name(*in_chat) : scene.controls.aim().typed();
}

std::string facts_of(const KnownRoom& room) {
  if (!room.info) return {};
  std::vector<std::string> facts;
  if (room.watching()) facts.emplace_back("watching");
  if (room.role() == Role::both) facts.emplace_back("two at one keyboard");
  if (room.in_tournament() && !room.watching())
    facts.push_back("tournament " + room.info->tournament->str());
  if (room.info->clock) facts.push_back(fmt::format("{} s a move", room.info->clock->count()));
  if (room.opening() == Opening::even) facts.emplace_back("even opening");
  return fmt::format("{}", fmt::join(facts, " · "));
}

void draw_header(Canvas& canvas, Rect row, const KnownRoom& room) {
  draw_header(canvas, row, room.board().is_classic() ? "Tic-tac-toe" : title_of(room.board()),
              facts_of(room));
}

std::string pending_question(const Scene& scene) {
  const Focus focus = scene.controls.focus();
  if (focus == Focus::confirm_resign) return "Resign this game?";
  if (focus == Focus::confirm_cancel) return "Cancel the tournament?";
  if (focus != Focus::confirm_quit) return {};
  const auto cost = scene.session.cost_of_leaving();
  return cost.empty() ? "Quit?" : fmt::format("Quit, and {}?", cost);
}

std::string connection_status(const Scene& scene) {
  const auto grace_ends = scene.session.link().grace_ends();
  if (!grace_ends) return {};
  const auto seconds = scene.seconds_to(*grace_ends);
  if (scene.session.link().awaits_restart()) {
    return seconds > 0 ? "The server is restarting…" : "The server is not back yet; still trying…";
  }
  return seconds > 0 && scene.room.pause != Pause::confirmed
             ? fmt::format("Connection lost, reconnecting… {} s", seconds)
             : "Connection lost, still trying…";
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

}  // namespace tictactoe::client
