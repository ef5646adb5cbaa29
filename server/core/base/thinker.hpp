#pragma once

#include <cstdint>
#include <optional>

#include "common/base/time.hpp"
#include "common/game/game.hpp"
#include "common/game/level.hpp"
#include "server/core/base/ids.hpp"

namespace tictactoe::server {

/// Which move the computer would make in a running game.
struct Question {
  RoomId room;
  Game game;
  Level level;
  std::uint64_t seed;
  std::optional<Seconds> clock;
};

/// Thinks while the core goes on, and answers later through Core::take_thought.
class Thinker {
 public:
  virtual ~Thinker() = default;

  /// A room has at most one question open.
  virtual void ask(const Question& question) = 0;

  /// No answer comes to a question that was forgotten.
  virtual void forget(RoomId room) = 0;
  virtual void forget_all() = 0;
};

}  // namespace tictactoe::server
