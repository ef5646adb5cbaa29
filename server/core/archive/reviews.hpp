#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "server/core/archive/store.hpp"

namespace tictactoe::server {

/// The reviews that are under way, one at most for each connection.
class Reviews {
 public:
  Reviews(Searcher& searcher, Connections& connections)
      : searcher_{searcher}, connections_{connections} {}

  void start(Connection& connection, const GameRecord& game);
  void take_judgement(ConnectionId id, const Judgement& judgement);
  void stop(ConnectionId id);

  bool empty() const { return open_.empty(); }

 private:
  struct Review {
    message::Reviewed ending;
    std::size_t moves_to_judge = 0;
    Mark starter{};
    std::optional<Mark> winner;
  };

  Searcher& searcher_;
  Connections& connections_;
  std::unordered_map<ConnectionId, Review> open_;
};

}  // namespace tictactoe::server
