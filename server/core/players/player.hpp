#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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
  bool since_restart = false;
};

using Presence = std::variant<Connected, Away>;

struct Membership {
  RoomId room;
  Role role;
};

/// How a room or a tournament ended, kept for a player who may have been away at the time.
struct MissedEnding {
  Rules board;
  std::vector<Message> messages;
};

/// Someone who has given a name. With a seat or a part in a tournament, they outlive a dropped
/// connection.
struct Player {
  PlayerId id;
  Name name;
  std::string token;
  Presence presence;
  std::optional<Membership> membership;  // none in the lobby
  std::optional<TournamentId> entered;
  std::optional<TournamentId> organises;
  std::unique_ptr<MissedEnding> missed_ending;

  bool seated() const { return membership && membership->role != Role::watcher; }
};

}  // namespace tictactoe::server
