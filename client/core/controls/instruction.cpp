#include "client/core/controls/instruction.hpp"

#include <array>
#include <concepts>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "client/core/room/room_session.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

using Text = std::string_view;

/// Finds another room by its name or a player's, or without a name the first that waits or plays.
const message::Listing* other_room(const Session& session, Text name, bool waiting) {
  for (const auto& other : session.room().others) {
    const auto is_named = [&](Text text) { return fold_case(text) == fold_case(name); };
    const bool is_meant = name.empty() || is_named(other.room.str()) || is_named(other.names.o) ||
                          is_named(other.names.x);
    if (is_meant && other.waiting == waiting) return &other;
  }
  return nullptr;
}

void join_room(Session& session, Text name) {
  const auto* other = other_room(session, name, true);
  if (other) return dynamic_cast<RoomSession&>(session).go_to(*other);
  session.refuse("While you wait, you can join someone who is shown as waiting too.");
}

void offer_board(Session& session, Text name) {
  if (name.empty()) return session.ask_for_another_board();
  if (const auto board = Rules::parse(name)) return session.offer(*board);
  const auto board = Rules::parse(take_word(name));
  const auto opening = parse_word<Opening>(name);
  if (board && opening) return session.offer(*board, opening);
  session.refuse(std::string{board ? opening_rule : Rules::rule});
}

void show_rules(Session& session) {
  const Table* table = session.shown_table();
  session.refuse(rules_of(table ? table->heading.board : session.room().board()));
}

/// Without a name, this watches the entrant for whom the player waits, or else the best of those
/// who are in a game.
void watch_entrant(TournamentSession& session, Text name) {
  const auto& table = session.table();
  if (name.empty() && table && table->own_row && table->awaited_by(*table->own_row))
    return session.ask_to_watch(*table->own_row);
  std::size_t row = 0;
  while (table && row < table->rows.size() && !table->room_of(row)) ++row;
  if (table && !name.empty()) row = table->row_of(name).value_or(table->rows.size());
  session.ask_to_watch(row);
}

void remove_entrant(TournamentSession& session, Text name) {
  session.ask_to_remove({.name = std::string{name}});
}

std::string words_for(const Session& session) {
  if (std::holds_alternative<command::Organise>(session.entry()))
    return "start, table, watch NAME, invite, remove NAME, download, cancel";
  if (session.is_entrant()) {
    return fmt::format("a cell (such as b2), resign, table, {}say TEXT, help",
                       session.settings().interactive ? "watch NAME, download, " : "");
  }
  if (session.settings().interactive) {
    if (session.room().watching()) return "say TEXT, help";
    if (!session.room().state) return "join NAME, watch NAME, say TEXT, help";
  }
  return fmt::format("a cell ({}), {}again, {}resign, say TEXT, help",
                     session.room().board().is_classic() ? "5 or b2" : "such as b2",
                     session.offers_help() ? "undo, hint, " : "",
                     session.settings().interactive ? "board, " : "");
}

void explain(Session& session) {
  const bool can_step = session.room().over() && session.room().state->id && !session.is_entrant();
  const bool can_review =
      session.settings().interactive && session.last_game() && !session.room().running();
  session.refuse(fmt::format("You can type {}{}{}{} or quit.{}", words_for(session),
                             can_review ? ", review" : "",
                             session.next_level() && can_review ? ", harder" : "",
                             session.settings().interactive ? ", rules, menu" : "",
                             can_step ? " Step through the game with back and next." : ""));
}

void answer_yes(Session& session) {
  session.room().over() ? session.play_again() : explain(session);
}

void answer_no(Session& session) {
  session.room().running() || tournament_of(session.entry()) ? explain(session)
                                                             : session.ask_to_quit();
}

/// These make the action of a word out of a function, with or without the text after the word.
template <auto function, auto... arguments>
void call(Session& session, Text) {
  std::invoke(function, session, arguments...);
}

template <auto function>
void call_in_tournament(Session& session, Text text) {
  auto* tournament = dynamic_cast<TournamentSession*>(&session);
  if (!tournament) return session.refuse("You are in no tournament.");
  if constexpr (std::invocable<decltype(function), TournamentSession&>) {
    std::invoke(function, *tournament);
  } else {
    function(*tournament, text);
  }
}

void watch(Session& session, Text name) {
  if (tournament_of(session.entry()) || !session.settings().interactive)
    return call_in_tournament<watch_entrant>(session, name);
  const auto* other = other_room(session, name, false);
  if (other) return dynamic_cast<RoomSession&>(session).go_to(*other);
  session.refuse("While you wait, you can watch a game that is shown to you.");
}

/// A script's line waits until this holds. It cannot use a word that needs a person.
enum class Precondition { any, with_person, has_game, game_running, own_turn, game_over };

struct Instruction {
  std::string_view word;
  Precondition precondition;
  void (*act)(Session&, Text);
  bool takes_text = false;
};

constexpr std::array instructions{
    Instruction{"undo", Precondition::own_turn, call<&Session::take_back>},
    Instruction{"hint", Precondition::own_turn, call<&Session::ask_for_hint>},
    Instruction{"resign", Precondition::game_running, call<&Session::resign>},
    Instruction{"again", Precondition::game_over, call<&Session::play_again>},
    Instruction{"y", Precondition::game_over, call<answer_yes>},
    Instruction{"yes", Precondition::game_over, call<answer_yes>},
    Instruction{"n", Precondition::game_over, call<answer_no>},
    Instruction{"no", Precondition::game_over, call<answer_no>},
    Instruction{"back", Precondition::game_over, call<&Session::step, Step::back>},
    Instruction{"next", Precondition::game_over, call<&Session::step, Step::next>},
    Instruction{"say", Precondition::has_game,
                [](Session& session, Text text) { session.say(text); }, true},
    Instruction{"join", Precondition::any, join_room, true},
    Instruction{"start", Precondition::any, call_in_tournament<&TournamentSession::start>},
    Instruction{"cancel", Precondition::any, call_in_tournament<&TournamentSession::cancel>},
    Instruction{"table", Precondition::any, call_in_tournament<&TournamentSession::show_table>},
    Instruction{"watch", Precondition::any, watch, true},
    Instruction{"board", Precondition::with_person, offer_board, true},
    Instruction{"invite", Precondition::with_person,
                call_in_tournament<&TournamentSession::show_invitation>},
    Instruction{"remove", Precondition::with_person, call_in_tournament<remove_entrant>, true},
    Instruction{"download", Precondition::with_person,
                call_in_tournament<&TournamentSession::ask_to_download>},
    Instruction{"harder", Precondition::with_person, call<&Session::ask_for_next_level>},
    Instruction{"review", Precondition::with_person, call<&Session::ask_for_review>},
    Instruction{"rules", Precondition::with_person, call<show_rules>},
    Instruction{"menu", Precondition::with_person, call<&Session::request, SessionRequest::menu>},
    Instruction{"quit", Precondition::any, call<&Session::ask_to_quit>},
};

/// Leaves the instruction's text in `line`. Any line that is not understood gets the help.
Instruction take_instruction(Text& line, const Session& session) {
  const auto word = take_word(line);
  if (line.empty() && looks_like_cell(word)) {
    line = word;
    return {"", Precondition::own_turn, [](Session& session, Text cell) { session.move_to(cell); }};
  }
  for (const Instruction& known : instructions) {
    if (known.precondition == Precondition::with_person && !session.settings().interactive)
      continue;
    if (equal_ignoring_case(word, known.word) && (known.takes_text || line.empty())) return known;
  }
  return {"help", Precondition::any, call<explain>};
}

enum class Timing { now, later, too_late };

/// A game is over, and the next is for the script to ask for.
bool between_games(const Session& session) {
  return session.room().over() && !session.wants_another_game() && !session.is_entrant();
}

Timing timing_of(Text line, const Session& session) {
  const KnownRoom& room = session.room();
  const Precondition precondition = take_instruction(line, session).precondition;
  const auto once = [](bool due) { return due ? Timing::now : Timing::later; };
  if (precondition == Precondition::any) return Timing::now;
  if (precondition == Precondition::has_game) return once(room.state.has_value());
  if (precondition == Precondition::game_over)
    return session.is_entrant() ? Timing::too_late : once(between_games(session));
  if (room.watching()) return Timing::now;  // It will be refused.
  if (between_games(session)) return Timing::too_late;
  return once(precondition == Precondition::own_turn ? room.my_turn() : room.running());
}

}  // namespace

void execute(std::string_view line, Session& session) {
  const Instruction instruction = take_instruction(line, session);
  instruction.act(session, line);
}

std::optional<ReviewExit> execute(std::string_view line, Review& review) {
  const std::string word = to_lower(trim(line));
  if (word == "done" || word == "menu") return ReviewExit::back;
  if (word == "try") return ReviewExit::try_again;
  if (word == "back") review.step(Step::back);
  if (word == "next") review.step(Step::next);
  if (word == "line") review.is_in_line() ? review.leave_line() : review.follow_line();
  if (const auto moves = parse_number(word)) review.go_to(*moves);
  return std::nullopt;
}

void Script::add_line(std::string_view line) {
  if (line.empty()) return;
  next_ = line;
  empty_ = false;
}

void Script::advance(Session& session) {
  if (ended_ && empty_ && !session.is_watcher()) session.quit_once_named();
  if (!session.settled() || wants_line()) return;

  switch (next_ ? timing_of(*next_, session) : Timing::later) {
    case Timing::now: execute(*std::exchange(next_, std::nullopt), session); break;
    case Timing::too_late: next_.reset(); break;
    case Timing::later:
      if (session.room().my_turn() || between_games(session)) session.quit();
      break;
  }
}

}  // namespace tictactoe::client
