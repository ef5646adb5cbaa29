#pragma once

#include <deque>
#include <expected>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/protocol/message.hpp"
#include "server/core/base/ids.hpp"

// What a feature gives back to the core.

namespace tictactoe::server {

/// A command either takes effect, or is refused and changes nothing.
using Outcome = std::expected<void, message::Error>;

/// The lines that answer a question.
using Answer = std::expected<std::vector<Message>, message::Error>;

inline std::unexpected<message::Error> refuse(ErrorCode code, std::string why) {
  return std::unexpected{message::Error{.code = code, .text = std::move(why)}};
}

/// Whether a game that has a result was really played.
enum class Contest {
  played,
  walkover,  // forfeited before anybody had made a move
  absence,   // lost on time by a player who was away
};

/// How long a player has thought, and in how many turns.
struct TimeSpent {
  Milliseconds time{};
  std::int64_t turns = 0;

  TimeSpent& operator+=(TimeSpent more) {
    time += more.time;
    turns += more.turns;
    return *this;
  }
  bool operator==(const TimeSpent&) const = default;
};

namespace event {

struct ComputerToMove {
  RoomId room;
};

struct TournamentGameEnded {
  TournamentId tournament;
  Pairing pair;
  Result result;
  Contest contest;
  bool has_moves;  // other than laid ones
  Mark starter;
  PerMark<TimeSpent> spent;
};

}  // namespace event

/// What has happened and is still to be acted on. A feature adds to this queue instead of calling
/// back, and the core empties it before it takes the next line.
using Events = std::deque<std::variant<event::ComputerToMove, event::TournamentGameEnded>>;

}  // namespace tictactoe::server
