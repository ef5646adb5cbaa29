#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "common/text/player_text.hpp"
#include "server/core/connection.hpp"

namespace tictactoe::server {

class Room;

/// How a room ended, kept for a player who may have been away at the time.
struct RoomEnding {
  message::State state;
  message::Closed closed;
};

/// Someone who has given a name. A player who holds a seat outlives a dropped connection.
struct Player {
  Player(Name name, std::string token, Schedule& schedule)
      : name{std::move(name)}, token{std::move(token)}, grace{schedule} {}

  Name name;
  std::string token;
  Connection* connection = nullptr;  // none while away

  Room* room = nullptr;  // none in the lobby
  Role role = Role::watcher;

  // While away:
  Alarm grace;
  std::optional<Place> held_place;
  std::unique_ptr<RoomEnding> missed_ending;

  bool away() const { return connection == nullptr; }

  void tell(const Message& message) const {
    if (connection) connection->send(message);
  }
};

}  // namespace tictactoe::server
