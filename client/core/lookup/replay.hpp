#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::client {

enum class Step { first, back, next, last };

/// A replay is a finished game, and the position of it that is being looked at. The server supplies
/// all positions, so that no rule is needed here.
class Replay {
 public:
  explicit Replay(message::PastGame game) : game_{std::move(game)}, at_{game_.moves} {}

  /// Notes a line of the answer to REPLAY. Gives true for the position that is being looked at.
  bool learn(const Message& message);

  /// A step never leaves the game.
  void step(Step step);

  const message::PastGame& game() const { return game_; }
  std::int64_t at() const { return at_; }

  /// Gives null until that position has arrived.
  const message::State* position() const {
    return at_ < std::ssize(positions_) ? &positions_[at_] : nullptr;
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

/// Gives a sentence such as "Move 3 of 9: O at b2." The position must have arrived.
std::string caption_of(const Replay& replay);

}  // namespace tictactoe::client
