#pragma once

#include <map>

#include "server/core/core.hpp"

namespace tictactoe::test {

/// Keeps the core's questions until it is told to answer. Throws if the core misuses it.
struct FakeThinker final : server::Thinker {
  void ask(const server::Question& question) override;
  void forget(server::RoomId room) override;
  void forget_all() override { open.clear(); }

  /// Answers the question of the oldest room with some legal move. False if none is open.
  bool answer_one(server::Core& core, Time now);

  std::map<server::RoomId, server::Question> open;
};

}  // namespace tictactoe::test
