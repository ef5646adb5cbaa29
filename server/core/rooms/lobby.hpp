#pragma once

#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/rooms/room.hpp"

namespace tictactoe::server {

/// Opens, finds, lists and removes rooms, none of it by walking through all of them.
class Lobby {
 public:
  /// The name must be free.
  Room& open(const RoomName& name, const Terms& terms);
  Room& reopen(RoomId id, const RoomName& name, Match match);
  RoomName make_up_name(Chance& chance) const;

  /// The room that has waited longest for anyone on these terms, or a new one that does.
  Room& room_for_anyone(const Terms& terms, Chance& chance);

  void stop_waiting(const Room& room);
  void remove(const Room& room);

  Room& at(RoomId id) { return rooms_.at(id); }
  Room* find(const RoomName& name);

  /// The first `max_listed`: waiting rooms, then the others, each oldest first.
  std::vector<message::Listing> listings(bool any_board) const;

  /// Classic rooms are listed apart, as programs that know no other board join what they list.
  struct Shelf {
    std::set<RoomId> waiting;
    std::set<RoomId> playing;
  };

  const Shelf& classic() const { return classic_; }
  const Shelf& others() const { return others_; }
  std::size_t room_count() const { return rooms_.size(); }

 private:
  Shelf& shelf_of(const Room& room) {
    return room.match.terms().board.is_classic() ? classic_ : others_;
  }
  message::Listing listing(const Room& room) const;

  std::uint64_t opened_ = 0;
  std::unordered_map<RoomId, Room> rooms_;
  std::unordered_map<std::string_view, RoomId> by_name_;
  Shelf classic_;
  Shelf others_;
  std::set<std::pair<Terms, RoomId>> open_to_anyone_;
};

}  // namespace tictactoe::server
