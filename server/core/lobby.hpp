#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/room.hpp"

namespace tictactoe::server {

/// Opens, finds, lists and removes rooms, none of it by walking through all of them.
class Lobby {
 public:
  explicit Lobby(Context& context) : context_{context} {}

  Outcome play(Player& player, const command::Play& play);
  void hotseat(Player& player, const command::Hotseat& hotseat);
  Outcome watch(Player& player, const RoomName& name);
  void leave(Player& player);

  /// The first `max_listings`: waiting rooms, then the others, each oldest first.
  std::vector<message::Listing> listings() const;

  std::size_t room_count() const { return serials_.size(); }
  std::size_t waiting_rooms() const { return waiting_.size(); }
  void clear();

 private:
  using Serial = std::uint64_t;  // rises with each room opened
  using Rooms = std::map<Serial, Room>;
  using QueuePosition = std::pair<std::optional<Seconds>, Serial>;

  Room& open(Rooms& rooms, const RoomName& name, std::optional<Seconds> clock);
  void fill(Serial serial, Player& player);
  void pair_with_anyone(Player& player, std::optional<Seconds> clock);
  RoomName make_up_name() const;

  Context& context_;
  Serial last_serial_ = 0;
  Rooms waiting_;
  Rooms playing_;
  std::unordered_map<std::string_view, Serial> serials_;  // by the room's name
  std::set<QueuePosition> open_to_anyone_;                // by clock, then longest waiting
};

}  // namespace tictactoe::server
