#pragma once

#include <string_view>
#include <unordered_map>

#include "server/core/players/player.hpp"

namespace tictactoe::server {

/// Everyone who has a name, by id and by token.
class Players {
 public:
  Player& add(const Name& name, const std::string& token, Presence presence) {
    const PlayerId id{++added_};
    Player& player = by_id_.emplace(id, Player{id, name, token, std::move(presence)}).first->second;
    by_token_.emplace(player.token, id);
    return player;
  }

  void remove(PlayerId id) {
    by_token_.erase(at(id).token);
    by_id_.erase(id);
  }

  Player* find(std::string_view token) {
    const auto found = by_token_.find(token);
    return found == by_token_.end() ? nullptr : &at(found->second);
  }

  Player& at(PlayerId id) { return by_id_.at(id); }
  bool empty() const { return by_id_.empty(); }

 private:
  std::uint64_t added_ = 0;
  std::unordered_map<PlayerId, Player> by_id_;
  std::unordered_map<std::string_view, PlayerId> by_token_;
};

}  // namespace tictactoe::server
