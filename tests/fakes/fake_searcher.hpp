#pragma once

#include <map>
#include <optional>

#include "server/core/core.hpp"

namespace tictactoe::test {

/// Holds the core's requests until it is told to finish one. Throws if the core misuses it.
struct FakeSearcher final : server::Searcher {
  void start(const server::SearchRequest& request) override;
  void cancel(server::RoomId room) override;
  void start_review(const server::ReviewRequest& request) override;
  void cancel_review(server::ConnectionId connection) override;
  void cancel_all() override;

  /// Gives the oldest room some legal move. False if no search is open.
  bool finish_one(server::Core& core, Time now);

  /// Judges the last move that is left of the oldest review. False if none is open.
  bool judge_one(server::Core& core, Time now, std::optional<Verdict> verdict = {});

  std::map<server::ConnectionId, server::ReviewRequest> reviews;  // with the moves that are left
  std::map<server::RoomId, server::SearchRequest> open;
};

}  // namespace tictactoe::test
