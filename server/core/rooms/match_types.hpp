#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/protocol/command.hpp"
#include "server/core/base/ids.hpp"

// What a match is made of, what it is told, and what it reports.

namespace tictactoe::server {

/// What a match is played on. Strangers are paired only on equal terms.
struct Terms {
  Rules board;
  std::optional<Seconds> clock;
  auto operator<=>(const Terms&) const = default;
};

struct Empty {
  bool operator==(const Empty&) const = default;
};

struct Person {
  PlayerId id;
  bool away = false;
  bool operator==(const Person&) const = default;
};

struct Computer {
  Level level;
  bool operator==(const Computer&) const = default;
};

/// On a hot seat, both hold the same person.
using Seat = std::variant<Empty, Person, Computer>;

namespace match {

struct Sit {
  Mark mark;
  Seat seat;
  std::string name;
};
struct SetAway {
  PlayerId player;
  bool away;
};
struct Move {
  Mark mark;
  command::Move move;
};
struct TakeBack {
  Mark mark;
  command::Guards guards;
};
struct AskHint {
  Mark mark;
};
struct GiveUp {
  Mark mark;
  Ending how;
};
struct Again {
  Mark mark;
};

struct TimeOut {};

using Command = std::variant<Sit, SetAway, Move, TakeBack, AskHint, GiveUp, Again, TimeOut>;

struct SeatFilled {
  Mark mark;
};
struct PresenceChanged {
  Mark mark;
};
struct GameStarted {};
struct Moved {};
struct TakenBack {};
struct GameEnded {
  Result result;
};
struct Offered {
  Mark mark;
  bool repeated;
};
struct ComputerToMove {
  Level level;
};
struct HintWanted {};

using Event = std::variant<SeatFilled, PresenceChanged, GameStarted, Moved, TakenBack, GameEnded,
                           Offered, ComputerToMove, HintWanted>;
using Events = std::vector<Event>;

}  // namespace match

}  // namespace tictactoe::server
