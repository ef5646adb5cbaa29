#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "common/protocol/message.hpp"
#include "common/text/player_text.hpp"
#include "server/core/base/ids.hpp"

namespace tictactoe::server {

struct Connected {
  ConnectionId connection;
};

struct Away {
  Time until;
  std::string address;  // toward whose limit the held seat counts
};

using Presence = std::variant<Connected, Away>;

struct Membership {
  RoomId room;
  Role role;
};

/// How a room ended, kept for a player who may have been away at the time.
struct RoomEnding {
  Rules board;
  message::State state;
  message::Closed closed;
};

/// Someone who has given a name. A player who holds a seat outlives a dropped connection.
struct Player {
  PlayerId id;
  Name name;
  std::string token;
  Presence presence;
  std::optional<Membership> membership;  // none in the lobby
  std::unique_ptr<RoomEnding> missed_ending;

  bool seated() const { return membership && membership->role != Role::watcher; }
};

}  // namespace tictactoe::server
