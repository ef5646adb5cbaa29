#include "client/core/controls/script.hpp"

#include <utility>

namespace tictactoe::client {
namespace {

using Kind = Instruction::Kind;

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

void Script::add_line(std::string_view line) {
  if (line.empty()) return;
  next_ = parse_instruction(line);
  empty_ = false;
}

void Script::advance(Session& session) {
  if (ended_ && empty_ && !session.came_to_watch()) session.quit_once_named();
  if (!session.settled() || wants_line()) return;

  switch (next_ ? timing_of(next_->kind, session) : Timing::later) {
    case Timing::now: follow(*std::exchange(next_, std::nullopt), session); break;
    case Timing::too_late: next_.reset(); break;
    case Timing::later:
      if (session.room().my_turn() || between_games(session)) session.quit();
      break;
  }
}

}  // namespace tictactoe::client
