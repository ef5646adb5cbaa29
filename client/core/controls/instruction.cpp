#include "client/core/controls/instruction.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/core/controls/named_cell.hpp"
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

/// Without a room, the first of those who wait.
void join_room(std::string_view room, Session& session) {
  for (const auto& other : session.others_waiting()) {
    if (room.empty() || other.room.str() == room) return session.join(other);
  }
  session.refuse("While you wait, you can join someone who is shown as waiting too.");
}

/// Without a name, the best of those who are in a game.
void watch_entrant(const std::string& name, Session& session) {
  const auto& table = session.table();
  std::size_t row = 0;
  const auto is_meant = [&] {
    return name.empty() ? table->room_of(row).has_value()
                        : fold_case(table->rows[row].name) == fold_case(name);
  };
  while (table && row < table->rows.size() && !is_meant()) ++row;
  session.ask_to_watch(row);
}

void explain(const Session& session) {
  if (session.is_organiser())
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

void follow(const Instruction& instruction, Session& session) {
  const KnownRoom& room = session.room();
  switch (instruction.kind) {
    case Kind::move: play_named_cell(instruction.text, session); break;
    case Kind::undo: session.take_back(); break;
    case Kind::hint: session.ask_for_hint(); break;
    case Kind::again: session.play_again(); break;
    case Kind::resign: session.resign(); break;
    case Kind::back: session.step(Step::back); break;
    case Kind::next: session.step(Step::next); break;
    case Kind::start: session.start_tournament(); break;
    case Kind::cancel: session.cancel_tournament(); break;
    case Kind::watch: watch_entrant(instruction.text, session); break;
    case Kind::table: session.recall_table(); break;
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

}  // namespace tictactoe::client
