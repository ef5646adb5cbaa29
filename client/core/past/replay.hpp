#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/command.hpp"

namespace tictactoe::client {

enum class Step { first, back, next, last };

/// A finished game, and which of its positions is being looked at. The server supplies them all, so
/// that no rule is needed here.
class Replay {
 public:
  Replay(std::int64_t id, std::int64_t moves) : id_{id}, moves_{moves}, at_{moves} {}

  std::vector<Command> questions() const;

  /// Notes a line of their answers. True if it is the position that is being looked at.
  bool learn(const Message& message);

  /// It stays within the game.
  void step(Step step);

  bool is_complete() const { return std::ssize(positions_) - 1 == moves_; }
  std::int64_t at() const { return at_; }
  std::int64_t moves() const { return moves_; }

  /// Null until it has arrived. The game and the names arrive before it.
  const message::State* position() const;
  const message::PastGame& game() const { return game_; }
  const PerMark<std::string>& names() const { return names_; }

 private:
  std::int64_t id_;
  std::int64_t moves_;
  std::int64_t at_;
  message::PastGame game_;
  PerMark<std::string> names_;
  std::map<std::int64_t, message::State> positions_;
};

}  // namespace tictactoe::client
