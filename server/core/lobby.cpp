#include "server/core/lobby.hpp"

namespace tictactoe::server {

Outcome Lobby::play(Player& player, const command::Play& play) {
  if (play.computer) {
    open(playing_, make_up_name(), play.clock).seat_against_computer(player, *play.computer);
  } else if (!play.room) {
    pair_with_anyone(player, play.clock);
  } else if (const auto found = serials_.find(play.room->str()); found == serials_.end()) {
    open(waiting_, *play.room, play.clock).seat_first(player);
  } else if (waiting_.contains(found->second)) {
    fill(found->second, player);
  } else {
    return std::unexpected{ErrorCode::room_full};
  }
  return {};
}

void Lobby::hotseat(Player& player, const command::Hotseat& hotseat) {
  open(playing_, make_up_name(), hotseat.clock).seat_twice(player, hotseat.x_name);
}

Outcome Lobby::watch(Player& player, const RoomName& name) {
  const auto found = serials_.find(name.str());
  if (found == serials_.end()) return std::unexpected{ErrorCode::no_room};
  const Serial serial = found->second;
  (waiting_.contains(serial) ? waiting_ : playing_).at(serial).add_watcher(player);
  return {};
}

void Lobby::leave(Player& player) {
  Room& room = *player.room;
  if (player.role == Role::watcher) {
    room.remove_watcher(player);
    return;
  }
  room.close(player);
  const Serial serial = serials_.extract(room.name().str()).mapped();
  open_to_anyone_.erase({room.clock(), serial});
  (room.waiting() ? waiting_ : playing_).erase(serial);
}

std::vector<message::Listing> Lobby::listings() const {
  std::vector<message::Listing> listings;
  for (const Rooms* rooms : {&waiting_, &playing_}) {
    for (const auto& [serial, room] : *rooms) {
      if (listings.size() == max_listings) return listings;
      listings.push_back(room.listing());
      listings.back().open_to_anyone = open_to_anyone_.contains({room.clock(), serial});
    }
  }
  return listings;
}

void Lobby::clear() {
  open_to_anyone_.clear();
  serials_.clear();
  waiting_.clear();
  playing_.clear();
}

Room& Lobby::open(Rooms& rooms, const RoomName& name, std::optional<Seconds> clock) {
  Room& room = rooms.try_emplace(++last_serial_, name, clock, context_).first->second;
  serials_.emplace(room.name().str(), last_serial_);
  return room;
}

void Lobby::fill(Serial serial, Player& player) {
  // Moving the node leaves the room where it is, and so every pointer to it.
  Room& room = playing_.insert(waiting_.extract(serial)).position->second;
  open_to_anyone_.erase({room.clock(), serial});
  room.seat_second(player);
}

void Lobby::pair_with_anyone(Player& player, std::optional<Seconds> clock) {
  const auto longest_waiting = open_to_anyone_.lower_bound({clock, 0});
  if (longest_waiting != open_to_anyone_.end() && longest_waiting->first == clock) {
    fill(longest_waiting->second, player);
    return;
  }
  open(waiting_, make_up_name(), clock).seat_first(player);
  open_to_anyone_.emplace(clock, last_serial_);
}

RoomName Lobby::make_up_name() const {
  constexpr std::string_view alphabet = "23456789bcdfghjkmnpqrstvwxz";  // no words, no look-alikes
  constexpr std::size_t usual_size = 4;
  std::string name;
  while (name.size() < usual_size || serials_.contains(name)) {
    if (name.size() == 2 * usual_size) name.clear();
    name += alphabet[context_.chance.pick(alphabet.size())];
  }
  return *RoomName::parse(name);
}

}  // namespace tictactoe::server
