#pragma once

#include <map>

#include "server/core/core.hpp"

namespace tictactoe::test {

/// Holds the core's requests until it is told to finish one. Throws if the core misuses it.
struct FakeSearcher final : server::Searcher {
  void start(const server::SearchRequest& request) override;
  void cancel(server::RoomId room) override;
  void cancel_all() override { open.clear(); }

  /// Gives the oldest room some legal move. False if no search is open.
  bool finish_one(server::Core& core, Time now);

  std::map<server::RoomId, server::SearchRequest> open;
};

}  // namespace tictactoe::test
