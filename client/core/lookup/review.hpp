#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "client/core/lookup/lookup.hpp"
#include "client/core/lookup/replay.hpp"

namespace tictactoe::client {

/// A review is a replay with what the server has said of its moves so far. From a move, the player
/// can follow the line of a forced win, which was never played.
class Review {
 public:
  /// The replay must be complete. The name is that of whoever looks at it.
  Review(Replay replay, std::string_view name);

  /// Takes what has come of the answer to REVIEW. Throws Failure.
  void update(Lookup& lookup, Time now);

  /// At its last line, the answer leads to the move that lost, unless the player has stepped.
  void apply(const Message& message);

  /// This steps through the line while one is followed.
  void step(Step step);
  void go_to(std::int64_t moves);

  /// Goes to the nearest move with a verdict, in the direction of 1 or -1.
  void go_to_verdict(int direction);

  /// This does nothing at a move that has no forced win.
  void follow_line();
  void leave_line() { line_.clear(); }

  const Replay& replay() const { return replay_; }
  const std::map<std::int64_t, Judgement>& judgements() const { return judgements_; }
  bool is_complete() const { return is_complete_; }
  std::optional<std::int64_t> turning() const { return turning_; }

  /// Gives null until the move that is being looked at has been judged.
  const Judgement* judgement() const;
  bool has_line() const { return judgement() && !judgement()->line.empty(); }
  bool is_in_line() const { return !line_.empty(); }

  /// Says how many of the line's moves are on the board.
  std::size_t line_at() const { return line_at_; }
  const message::State& shown() const {
    return is_in_line() ? line_[line_at_] : *replay_.position();
  }

  /// Gives the start of a game against the computer from here. A move of the player's own, a bad
  /// one or the last one is to be made anew.
  StartTerms start_from_here() const;

 private:
  std::vector<Cell> first_moves(std::int64_t count) const;

  Replay replay_;
  std::optional<Mark> own_;
  std::map<std::int64_t, Judgement> judgements_;
  std::optional<std::int64_t> turning_;
  bool is_complete_ = false;
  bool has_stepped_ = false;
  std::vector<message::State> line_;  // from the position in which it begins
  std::size_t line_at_ = 0;
};

}  // namespace tictactoe::client
