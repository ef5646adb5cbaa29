#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/protocol/command.hpp"
#include "server/core/base/outcome.hpp"
#include "server/core/presence/presence.hpp"

namespace tictactoe::server {

/// What a match is played on. Strangers are paired only on equal terms.
struct Terms {
  Rules board;
  std::optional<Seconds> clock;
  Opening opening = Opening::none;
  auto operator<=>(const Terms&) const = default;
};

struct Empty {
  bool operator==(const Empty&) const = default;
};

/// A person, or the computer at its level. On a hot seat, both seats hold the same person.
using Seat = std::variant<Empty, PlayerId, Level>;

/// All of a match that outlasts a restart.
struct MatchRecord {
  Terms terms;
  PerMark<Seat> seats;
  PerMark<std::string> names;  // as they are shown
  Score score;
  PerMark<std::optional<Terms>> offers;  // on which each wants the next game
  std::int64_t game_number = 0;
  Mark starter{};
  std::vector<Cell> moves;
  bool helped = false;  // by given moves, an undo or a hint
  std::optional<Result> result;
  std::size_t laid = 0;       // how many of the moves were on the board at the start
  bool repeats_laid = false;  // in the next game
  std::optional<Mark> first;  // who begins each game, if that is fixed

  /// Whether the laid moves were the player's choice.
  bool has_given_moves() const { return laid > 0 && terms.opening == Opening::none; }
  bool operator==(const MatchRecord&) const = default;
};

namespace match {

struct Sit {
  Mark mark;
  Seat seat;
  std::string name;
  Attendance attendance = Attendance::here;
};
struct SetAway {
  PlayerId player;
  bool away;
};
struct HandOver {
  PlayerId from;
  PlayerId to;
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
  command::Again again;
};
struct TimeOut {};

/// The next game begins as soon as both seats are filled, whoever is away or has asked.
struct Arrange {
  std::int64_t game_number;
  Mark starter;
  std::vector<Cell> laid;
  bool operator==(const Arrange&) const = default;
};

/// While a match sleeps, its clock does not run. It is restored in that state.
struct Sleep {};
struct Wake {};

using Action = std::variant<Sit, SetAway, HandOver, Move, TakeBack, AskHint, GiveUp, Again, TimeOut,
                            Arrange, Sleep, Wake>;

struct SeatFilled {
  Mark mark;
};
struct AttendanceChanged {
  Mark mark;
};
struct ClockStarted {};
struct TermsChanged {};
struct GameStarted {};
struct Moved {};
struct TakenBack {};
struct GameEnded {};
struct Offered {
  Mark mark;
  bool repeated;
};
struct ComputerToMove {};
struct HintWanted {};

using Event = std::variant<SeatFilled, AttendanceChanged, ClockStarted, TermsChanged, GameStarted,
                           Moved, TakenBack, GameEnded, Offered, ComputerToMove, HintWanted>;
using Events = std::vector<Event>;

}  // namespace match

/// The games that two seats play in a row. It is a value that decides and reports, and it tells
/// nobody.
class Match {
 public:
  using Answer = std::expected<match::Events, message::Error>;

  explicit Match(Terms terms, const std::vector<Cell>& from = {}, std::optional<Mark> first = {});

  /// The record's moves must be legal.
  explicit Match(const MatchRecord& record);

  /// What has happened, in order. An action that is refused changes nothing.
  Answer apply(const match::Action& action, Time now, Chance& chance);

  const MatchRecord& record() const { return record_; }
  const Terms& terms() const { return record_.terms; }
  const PerMark<std::string>& names() const { return record_.names; }
  const PlayerId* person(Mark mark) const { return std::get_if<PlayerId>(&record_.seats[mark]); }
  const Level* computer(Mark mark) const { return std::get_if<Level>(&record_.seats[mark]); }
  bool is_hot_seat() const { return person(Mark::o) && record_.seats.o == record_.seats.x; }
  Role role_of(PlayerId player) const;
  Attendance attendance(Mark mark) const { return attendance_[mark]; }

  /// Until both seats are filled, there is no game.
  bool waiting() const { return !game_; }
  bool running() const { return game_ && game_->turn(); }
  bool asleep() const { return asleep_; }
  const Game& game() const { return *game_; }

  /// For the move that is due.
  Time deadline() const { return deadline_; }

  /// In this game, but for any turns before a restart.
  const PerMark<TimeSpent>& spent() const { return spent_; }

  /// A hot seat acts for the mark that is to move.
  Mark acting_mark(Role role) const;

  bool operator==(const Match&) const = default;

 private:
  Answer decide(const match::Sit& sit, Time now);
  Answer decide(const match::SetAway& set, Time now);
  Answer decide(const match::HandOver& hand_over, Time now);
  Answer decide(const match::Move& move, Time now);
  Answer decide(const match::TakeBack& take_back, Time now);
  Answer decide(const match::AskHint& ask, Time now);
  Answer decide(const match::GiveUp& give_up, Time now);
  Answer decide(const match::Again& again, Time now);
  Answer decide(const match::TimeOut&, Time now);
  Answer decide(const match::Arrange& arrange, Time now);
  Answer decide(const match::Sleep&, Time now);
  Answer decide(const match::Wake&, Time now);

  Answer refuse_unless_running() const;
  Answer refuse_unless_practice() const;
  bool is_stale(const command::Guards& guards) const;
  bool is_ready(Mark mark) const;
  bool agrees_unasked(Mark mark) const { return computer(mark) || is_hot_seat(); }
  match::Events lose(Mark loser, Ending how, Time now);
  Terms terms_asked_by(const match::Again& again) const;
  void change_terms(Terms next, match::Events& events);
  match::Arrange arrange_next_game(Chance& chance);
  void begin_game(match::Arrange next, Time now, match::Events& events);
  void set_game(Game next, Time now, match::Events& events);
  void begin_turn(Time now, match::Events& events);
  void restart_turn(Time now, match::Events& events);

  MatchRecord record_;
  std::optional<Game> game_;
  PerMark<Attendance> attendance_;
  std::optional<match::Arrange> arranged_;
  Time deadline_ = never;
  Time turn_began_ = never;
  PerMark<TimeSpent> spent_;
  bool asleep_ = false;
};

inline constexpr auto needs_an_opponent = "That needs a seat and an opponent. PLAY finds you both.";

}  // namespace tictactoe::server
