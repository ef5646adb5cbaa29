#pragma once

#include <cstdint>
#include <expected>

#include "server/core/base/chance.hpp"
#include "server/core/rooms/match_types.hpp"

namespace tictactoe::server {

/// The games that two seats play in a row. A value that decides and reports, and tells nobody.
class Match {
 public:
  using Answer = std::expected<match::Events, ErrorCode>;

  explicit Match(Terms terms) : terms_{terms} {}

  /// The record's moves must be legal.
  Match(const MatchRecord& record, const PerMark<Seat>& seats);
  MatchRecord record() const;

  /// What has happened, in order. An action that is refused changes nothing.
  Answer apply(const match::Action& action, Time now, Chance& chance);

  const Terms& terms() const { return terms_; }
  const Seat& seat(Mark mark) const { return seats_[mark]; }
  const PerMark<std::string>& names() const { return names_; }
  const Score& score() const { return score_; }
  Attendance attendance(Mark mark) const;
  bool has_offered(Mark mark) const { return offers_[mark]; }

  /// Until both seats are filled, there is no game.
  bool waiting() const { return !game_; }
  bool running() const { return game_ && game_->turn(); }
  const Game& game() const { return *game_; }
  std::int64_t game_number() const { return game_number_; }

  /// For the move that is due.
  Time deadline() const { return deadline_; }

  /// A hot seat acts for the mark that is to move.
  Mark acting_mark(Role role) const;

  /// Why undo and hints are refused now, if they are.
  std::optional<ErrorCode> why_no_help() const;

  bool operator==(const Match&) const = default;

 private:
  Answer decide(const match::Sit& sit, Time now);
  Answer decide(const match::SetAway& set, Time now);
  Answer decide(const match::Move& move, Time now);
  Answer decide(const match::TakeBack& take_back, Time now);
  Answer decide(const match::AskHint& ask, Time now) const;
  Answer decide(const match::GiveUp& give_up, Time now);
  Answer decide(const match::Again& again, Time now);
  Answer decide(const match::TimeOut&, Time now);
  Answer decide(const match::Arrange& arrange, Time now);
  Answer decide(const match::GoOn&, Time now);

  bool is_hot_seat() const { return seats_.o == seats_.x; }
  bool is_stale(const command::Guards& guards) const;
  bool is_ready(Mark mark) const;
  bool agrees_unasked(Mark mark) const;
  match::Events lose(Mark loser, Ending how, Time now);
  void begin_game(match::Arrange next, Time now, match::Events& events);
  void set_game(Game next, Time now, match::Events& events);
  void begin_turn(Time now, match::Events& events);

  Terms terms_;
  PerMark<Seat> seats_;
  PerMark<std::string> names_;
  std::optional<Game> game_;
  std::vector<Cell> moves_;  // of that game
  std::int64_t game_number_ = 0;
  Mark starter_{};
  Score score_;
  PerMark<bool> offers_;
  std::optional<match::Arrange> arranged_;
  Time deadline_ = never;
};

}  // namespace tictactoe::server
