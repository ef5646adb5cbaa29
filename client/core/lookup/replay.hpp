#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::client {

enum class Step { first, back, next, last };

/// A replay is a finished game, and the position of it that is being looked at.
class Replay {
 public:
  explicit Replay(message::PastGame game) : game_{std::move(game)}, at_{game_.moves} {}

  /// Notes a line of the answer to REPLAY. Gives true for the position that is being looked at.
  bool apply(const Message& message);

  /// A step never leaves the game.
  void step(Step step);
  void go_to(std::int64_t moves) { at_ = std::clamp<std::int64_t>(moves, 0, game_.moves); }

  const message::PastGame& game() const { return game_; }
  std::int64_t at() const { return at_; }

  /// Gives null until that position has arrived.
  const message::State* position() const { return position_after(at_); }
  const message::State* position_after(std::int64_t moves) const {
    return moves < std::ssize(positions_) ? &positions_[moves] : nullptr;
  }

  /// Gives the marks that were on the board when the players began.
  const Grid* laid() const {
    const message::State* start = position_after(game_.laid);
    return start ? &start->cells : nullptr;
  }

 private:
  message::PastGame game_;
  std::int64_t at_;
  bool is_arriving_ = false;
  std::vector<message::State> positions_;
};

/// Gives a sentence such as "Ann won on time. Bob sent no move." A script gets the protocol's word
/// for a forfeit.
std::string result_of(const message::PastGame& game, bool for_person = true);

/// Gives whoever has made the position's last move.
std::optional<Mark> mover_of(const message::State& position);

/// Gives a sentence such as "Move 3 of 9: O at b2." The position must have arrived.
std::string caption_of(const Replay& replay);

}  // namespace tictactoe::client
