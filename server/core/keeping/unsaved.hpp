#pragma once

#include <deque>
#include <set>
#include <utility>

#include "server/core/keeping/records.hpp"

namespace tictactoe::server {

/// What has changed since the store was last written. Only games are copied, so however long the
/// store fails, the rest is no larger than what it stands for.
struct Unsaved {
  std::deque<GameRecord> games;
  std::set<RoomId> rooms;
  std::vector<RoomId> closed_rooms;  // that the store has
  std::set<TournamentId> tournaments;
  std::set<std::pair<TournamentId, Pairing>> meetings;

  struct Trouble {
    std::string cause;
    Time next_try;
    std::int64_t games_dropped = 0;
  };
  std::optional<Trouble> trouble;

  bool empty() const {
    return games.empty() && rooms.empty() && closed_rooms.empty() && tournaments.empty() &&
           meetings.empty();
  }
};

}  // namespace tictactoe::server
