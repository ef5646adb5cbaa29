#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <unordered_map>

#include "server/core/lobby.hpp"
#include "server/core/player.hpp"

namespace tictactoe::server {

/// Everyone who has a name: arriving, dropping, coming back and going.
class Players {
 public:
  Players(Context& context, Admission& admission, Lobby& lobby)
      : context_{context}, admission_{admission}, lobby_{lobby} {}

  void arrive(Connection& connection, const Name& name);
  void welcome(const Player& player) const;

  /// The connection has ended without QUIT.
  void drop(Player& player);

  /// False if no seat is held for the token.
  bool resume(Connection& connection, std::string_view token);

  /// Takes the player out of any room, and forgets them.
  void remove(Player& player);

  std::size_t count() const { return by_token_.size(); }
  void clear() { by_token_.clear(); }

 private:
  void log(const Player& player, std::string_view what) const;

  Context& context_;
  Admission& admission_;
  Lobby& lobby_;
  std::unordered_map<std::string_view, std::unique_ptr<Player>> by_token_;
};

}  // namespace tictactoe::server
