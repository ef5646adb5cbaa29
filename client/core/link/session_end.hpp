#pragma once

#include <string>

namespace tictactoe::client {

struct SessionEnd {
  enum class Cause {
    quit,
    room_closed,
    dropped,  // the player's terminal has gone, and the seat is left to be taken back
    unreachable,
    other_version,
    too_old,
    name_refused,
    room_refused,
    seat_gone,
    replaced,
    dismissed,
    tournament_over,
  };

  Cause cause = Cause::quit;
  std::string failure;  // for the player; empty after a normal end

  /// Whether the server may still hold the seat.
  bool may_be_taken_back() const { return cause == Cause::dropped || cause == Cause::unreachable; }
};

}  // namespace tictactoe::client
