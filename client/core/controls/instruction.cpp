#include "client/core/controls/instruction.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/core/room/room_session.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

using Kind = Instruction::Kind;

constexpr std::array<std::pair<std::string_view, Kind>, 15> lone_words{{
    {"undo", Kind::undo},
    {"hint", Kind::hint},
    {"again", Kind::again},
    {"resign", Kind::resign},
    {"back", Kind::back},
    {"next", Kind::next},
    {"start", Kind::start},
    {"cancel", Kind::cancel},
    {"table", Kind::table},
    {"help", Kind::help},
    {"quit", Kind::quit},
    {"y", Kind::yes},
    {"yes", Kind::yes},
    {"n", Kind::no},
    {"no", Kind::no},
}};

/// Without a room, this joins the first of those who wait.
void join_room(std::string_view room, Session& session) {
  for (const auto& other : session.room().others_waiting) {
    if (room.empty() || other.room.str() == room)
      return dynamic_cast<RoomSession&>(session).join(other);
  }
  session.refuse("While you wait, you can join someone who is shown as waiting too.");
}

/// Without a name, this watches the best of those who are in a game.
void watch_entrant(const std::string& name, TournamentSession& session) {
  const auto& table = session.table();
  std::size_t row = 0;
  const auto is_meant = [&] {
    return name.empty() ? table->room_of(row).has_value()
                        : fold_case(table->rows[row].name) == fold_case(name);
  };
  while (table && row < table->rows.size() && !is_meant()) ++row;
  session.ask_to_watch(row);
}

void act_in_tournament(const Instruction& instruction, Session& session) {
  auto* tournament = dynamic_cast<TournamentSession*>(&session);
  if (!tournament) return session.refuse("You are in no tournament.");
  if (instruction.kind == Kind::start) tournament->start();
  if (instruction.kind == Kind::cancel) tournament->cancel();
  if (instruction.kind == Kind::watch) watch_entrant(instruction.text, *tournament);
  if (instruction.kind == Kind::table) tournament->recall_table();
}

void explain(const Session& session) {
  if (std::holds_alternative<command::Organise>(session.entry()))
    return session.refuse("You can type start, table, watch NAME, cancel or quit.");
  if (session.is_entrant())
    return session.refuse(
        "You can type a cell (such as b2), resign, table, say TEXT, help or quit.");
  session.refuse(fmt::format("You can type a cell ({}), {}again, resign, say TEXT, help or quit.{}",
                             session.room().board().is_classic() ? "5 or b2" : "such as b2",
                             session.offers_help() ? "undo, hint, " : "",
                             session.room().over() && session.room().state->id
                                 ? " Step through the game with back and next."
                                 : ""));
}

enum class Timing { now, later, too_late };

/// A game is over, and the next is for the script to ask for.
bool between_games(const Session& session) {
  return session.room().over() && !session.wants_another_game() && !session.is_entrant();
}

Timing timing_of(Kind kind, const Session& session) {
  const KnownRoom& room = session.room();
  const auto once = [](bool due) { return due ? Timing::now : Timing::later; };
  switch (kind) {
    case Kind::move:
    case Kind::undo:
    case Kind::hint:
    case Kind::resign:
      if (room.watching()) return Timing::now;  // to be refused
      if (between_games(session)) return Timing::too_late;
      return once(kind == Kind::resign ? room.running() : room.my_turn());
    case Kind::say: return once(room.state.has_value());
    case Kind::again:
    case Kind::yes:
    case Kind::no:
    case Kind::back:
    case Kind::next: return session.is_entrant() ? Timing::too_late : once(between_games(session));
    case Kind::start:
    case Kind::cancel:
    case Kind::watch:
    case Kind::table:
    case Kind::join:
    case Kind::help:
    case Kind::quit:
    case Kind::unknown: return Timing::now;
  }
  std::unreachable();
}

}  // namespace

Instruction parse_instruction(std::string_view line) {
  const auto word = take_word(line);
  if (equal_ignoring_case(word, "say")) return {.kind = Kind::say, .text = std::string{line}};
  if (equal_ignoring_case(word, "join")) return {.kind = Kind::join, .text = to_lower(line)};
  if (equal_ignoring_case(word, "watch")) return {.kind = Kind::watch, .text = std::string{line}};
  if (!line.empty()) return {};
  if (looks_like_cell(word)) return {.kind = Kind::move, .text = std::string{word}};
  for (const auto& [spelling, kind] : lone_words) {
    if (equal_ignoring_case(word, spelling)) return {.kind = kind};
  }
  return {};
}

void carry_out(const Instruction& instruction, Session& session) {
  const KnownRoom& room = session.room();
  switch (instruction.kind) {
    case Kind::move: session.move_to(instruction.text); break;
    case Kind::undo: session.take_back(); break;
    case Kind::hint: session.ask_for_hint(); break;
    case Kind::again: session.play_again(); break;
    case Kind::resign: session.resign(); break;
    case Kind::back: session.step(Step::back); break;
    case Kind::next: session.step(Step::next); break;
    case Kind::start:
    case Kind::cancel:
    case Kind::watch:
    case Kind::table: act_in_tournament(instruction, session); break;
    case Kind::say: session.say(instruction.text); break;
    case Kind::join: join_room(instruction.text, session); break;
    case Kind::quit: session.quit(); break;
    case Kind::yes: room.over() ? session.play_again() : explain(session); break;
    case Kind::no:
      room.running() || tournament_of(session.entry()) ? explain(session) : session.quit();
      break;
    case Kind::help:
    case Kind::unknown: explain(session); break;
  }
}

void Script::add_line(std::string_view line) {
  if (line.empty()) return;
  next_ = parse_instruction(line);
  empty_ = false;
}

void Script::advance(Session& session) {
  if (ended_ && empty_ && !session.is_watcher()) session.quit_once_named();
  if (!session.settled() || wants_line()) return;

  switch (next_ ? timing_of(next_->kind, session) : Timing::later) {
    case Timing::now: carry_out(*std::exchange(next_, std::nullopt), session); break;
    case Timing::too_late: next_.reset(); break;
    case Timing::later:
      if (session.room().my_turn() || between_games(session)) session.quit();
      break;
  }
}

}  // namespace tictactoe::client
