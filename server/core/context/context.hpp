#pragma once

#include <array>
#include <cstdint>

#include "server/core/base/schedule.hpp"
#include "server/core/base/thinker.hpp"
#include "server/core/keeping/store.hpp"
#include "server/core/keeping/unsaved.hpp"
#include "server/core/players/admission.hpp"
#include "server/core/players/connections.hpp"
#include "server/core/players/players.hpp"
#include "server/core/rooms/lobby.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace tictactoe::server {

/// All that the core knows. Its parts do not know each other: commands and listeners join them,
/// and look each id up here.
struct Context {
  Limits limits;
  Chance& chance;
  Thinker& thinker;
  Store& store;
  Log log;
  Schedule schedule;

  Admission admission;
  Connections connections{limits, log};
  Players players;
  Lobby lobby;
  Tournaments tournaments;
  Unsaved unsaved;

  struct Follower {
    command::Follow follow;
    std::array<std::vector<Message>, 3> sent;
  };
  std::map<ConnectionId, Follower> followers;

  std::int64_t last_game_id = 0;
  std::int64_t games_ended = 0;
  std::int64_t moves_accepted = 0;

  Time now() const { return schedule.now(); }

  /// None while the player is away.
  Connection* connection_of(const Player& player) {
    const auto* connected = std::get_if<Connected>(&player.presence);
    return connected ? &connections.at(connected->connection) : nullptr;
  }

  /// One who pings may be away already, with the silence not yet noticed.
  bool may_be_away(const Player& player) {
    const Connection* connection = connection_of(player);
    return !connection || connection->silence_limit;
  }

  /// For a player who is in one.
  Room& room_of(const Player& player) { return lobby.at(player.membership->room); }
};

}  // namespace tictactoe::server
