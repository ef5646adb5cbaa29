#pragma once

#include <optional>
#include <string_view>

#include "common/base/ascii.hpp"
#include "common/game/game.hpp"
#include "common/game/level.hpp"

// The protocol's closed sets of words. Each has one switch that spells it, so the compiler
// reports a value that has no word, and reading is derived from spelling.

namespace tictactoe {

constexpr std::string_view spell(Mark mark) {
  switch (mark) {
    case Mark::o: return "O";
    case Mark::x: return "X";
  }
  return {};
}

constexpr std::string_view spell(Ending ending) {
  switch (ending) {
    case Ending::line: return "line";
    case Ending::full: return "full";
    case Ending::resign: return "resign";
    case Ending::forfeit: return "forfeit";
    case Ending::timeout: return "timeout";
  }
  return {};
}

/// What someone is in a room.
enum class Role { o, x, both, watcher };

constexpr std::string_view spell(Role role) {
  switch (role) {
    case Role::o: return "O";
    case Role::x: return "X";
    case Role::both: return "both";
    case Role::watcher: return "watcher";
  }
  return {};
}

constexpr Role role_of(Mark mark) { return mark == Mark::o ? Role::o : Role::x; }

/// O for every role but X.
constexpr Mark mark_of(Role role) { return role == Role::x ? Mark::x : Mark::o; }

constexpr bool plays(Role role, Mark mark) { return role == Role::both || role == role_of(mark); }

/// Two players at one keyboard chat as O.
constexpr Role voice_of(Role role) { return role == Role::both ? Role::o : role; }

constexpr std::string_view spell(Level level) {
  switch (level) {
    case Level::easy: return "easy";
    case Level::medium: return "medium";
    case Level::hard: return "hard";
    case Level::perfect: return "perfect";
  }
  return {};
}

enum class ErrorCode {
  unknown_command,
  no_name,
  in_room,
  no_room,
  not_playing,
  bad_name,
  bad_text,
  bad_cell,
  bad_argument,
  bad_token,
  room_full,
  other_board,
  game_over,
  game_running,
  stale,
  not_your_turn,
  taken,
  wrong_small,
  too_fast,
  no_game,
  no_tournament,
  tournament_exists,
  entry_closed,
  name_taken,
  not_allowed,
  unavailable,
};

constexpr std::string_view spell(ErrorCode code) {
  switch (code) {
    case ErrorCode::unknown_command: return "unknown-command";
    case ErrorCode::no_name: return "no-name";
    case ErrorCode::in_room: return "in-room";
    case ErrorCode::no_room: return "no-room";
    case ErrorCode::not_playing: return "not-playing";
    case ErrorCode::bad_name: return "bad-name";
    case ErrorCode::bad_text: return "bad-text";
    case ErrorCode::bad_cell: return "bad-cell";
    case ErrorCode::bad_argument: return "bad-argument";
    case ErrorCode::bad_token: return "bad-token";
    case ErrorCode::room_full: return "room-full";
    case ErrorCode::other_board: return "other-board";
    case ErrorCode::game_over: return "game-over";
    case ErrorCode::game_running: return "game-running";
    case ErrorCode::stale: return "stale";
    case ErrorCode::not_your_turn: return "not-your-turn";
    case ErrorCode::taken: return "taken";
    case ErrorCode::wrong_small: return "wrong-small";
    case ErrorCode::too_fast: return "too-fast";
    case ErrorCode::no_game: return "no-game";
    case ErrorCode::no_tournament: return "no-tournament";
    case ErrorCode::tournament_exists: return "tournament-exists";
    case ErrorCode::entry_closed: return "entry-closed";
    case ErrorCode::name_taken: return "name-taken";
    case ErrorCode::not_allowed: return "not-allowed";
    case ErrorCode::unavailable: return "unavailable";
  }
  return {};
}

enum class ClosedReason { left, opponent_left, player_left, match_over };

constexpr std::string_view spell(ClosedReason reason) {
  switch (reason) {
    case ClosedReason::left: return "left";
    case ClosedReason::opponent_left: return "opponent-left";
    case ClosedReason::player_left: return "player-left";
    case ClosedReason::match_over: return "match-over";
  }
  return {};
}

enum class ByeReason {
  quit,
  replaced,
  too_long,
  too_many_errors,
  not_this_protocol,
  no_name,
  silent,
  too_slow,
  full,
  shutdown,
  server_error,
};

constexpr std::string_view spell(ByeReason reason) {
  switch (reason) {
    case ByeReason::quit: return "quit";
    case ByeReason::replaced: return "replaced";
    case ByeReason::too_long: return "too-long";
    case ByeReason::too_many_errors: return "too-many-errors";
    case ByeReason::not_this_protocol: return "not-this-protocol";
    case ByeReason::no_name: return "no-name";
    case ByeReason::silent: return "silent";
    case ByeReason::too_slow: return "too-slow";
    case ByeReason::full: return "full";
    case ByeReason::shutdown: return "shutdown";
    case ByeReason::server_error: return "server-error";
  }
  return {};
}

/// What an END counts.
enum class Listed { rooms, games, opponents, entrants, tournaments, positions };

constexpr std::string_view spell(Listed listed) {
  switch (listed) {
    case Listed::rooms: return "rooms";
    case Listed::games: return "games";
    case Listed::opponents: return "opponents";
    case Listed::entrants: return "entrants";
    case Listed::tournaments: return "tournaments";
    case Listed::positions: return "positions";
  }
  return {};
}

/// Why a clock ran out, where no error's code says it.
enum class Lateness { away, silent, late, too_long };

constexpr std::string_view spell(Lateness lateness) {
  switch (lateness) {
    case Lateness::away: return "away";
    case Lateness::silent: return "silent";
    case Lateness::late: return "late";
    case Lateness::too_long: return "too-long";
  }
  return {};
}

enum class TournamentStatus { open, running, finished };

constexpr std::string_view spell(TournamentStatus status) {
  switch (status) {
    case TournamentStatus::open: return "open";
    case TournamentStatus::running: return "running";
    case TournamentStatus::finished: return "finished";
  }
  return {};
}

enum class EntrantStatus { here, away, withdrawn };

constexpr std::string_view spell(EntrantStatus status) {
  switch (status) {
    case EntrantStatus::here: return "here";
    case EntrantStatus::away: return "away";
    case EntrantStatus::withdrawn: return "withdrawn";
  }
  return {};
}

/// A draw has none.
constexpr std::string_view spell_winner(std::optional<Mark> winner) {
  return winner ? spell(*winner) : "none";
}

template <class Enum>
concept Spelled = requires(Enum value) { spell(value); };

/// The value that is spelled `word`, in any letter case.
template <Spelled Enum>
std::optional<Enum> parse_word(std::string_view word) {
  for (int n = 0;; ++n) {
    const auto value = static_cast<Enum>(n);
    if (spell(value).empty()) return std::nullopt;
    if (equal_ignoring_case(spell(value), word)) return value;
  }
}

}  // namespace tictactoe
