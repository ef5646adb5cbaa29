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

/// The clock of a player who is not back from the server's restart does not run.
enum class Attendance { here, away, not_back };

struct Person {
  PlayerId id;
  Attendance attendance = Attendance::here;
  bool operator==(const Person&) const = default;
};

struct Computer {
  Level level;
  bool operator==(const Computer&) const = default;
};

/// On a hot seat, both hold the same person.
using Seat = std::variant<Empty, Person, Computer>;

/// All of a match that outlasts a restart, but for who holds its seats.
struct MatchRecord {
  Terms terms;
  PerMark<std::string> names;
  Score score;
  PerMark<bool> offers;
  std::int64_t game_number = 0;
  Mark starter{};
  std::vector<Cell> moves;
  std::optional<Result> result;
  bool operator==(const MatchRecord&) const = default;
};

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

/// The next game begins as soon as both seats are filled, whoever is away or has asked.
struct Arrange {
  std::int64_t game_number;
  Mark starter;
  bool operator==(const Arrange&) const = default;
};

/// The first action for a match that was made from its record.
struct GoOn {};

using Action =
    std::variant<Sit, SetAway, Move, TakeBack, AskHint, GiveUp, Again, TimeOut, Arrange, GoOn>;

struct SeatFilled {
  Mark mark;
};
struct PresenceChanged {
  Mark mark;
};
struct ClockStarted {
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

using Event = std::variant<SeatFilled, PresenceChanged, ClockStarted, GameStarted, Moved, TakenBack,
                           GameEnded, Offered, ComputerToMove, HintWanted>;
using Events = std::vector<Event>;

}  // namespace match

}  // namespace tictactoe::server
