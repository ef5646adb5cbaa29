#include "server/core/rooms/lobby.hpp"

#include <algorithm>

#include "common/protocol/limits.hpp"

namespace tictactoe::server {

Room& Lobby::open(const RoomName& name, const Terms& terms) {
  return reopen(RoomId{opened_ + 1}, name, Match{terms});
}

Room& Lobby::reopen(RoomId id, const RoomName& name, Match match) {
  opened_ = std::max(opened_, std::to_underlying(id));
  Room& room = rooms_.emplace(id, Room{id, name, std::move(match)}).first->second;
  by_name_.emplace(room.name.str(), id);
  (room.match.waiting() ? shelf_of(room).waiting : shelf_of(room).playing).insert(id);
  return room;
}

RoomName Lobby::make_up_name(Chance& chance) const {
  constexpr std::string_view alphabet = "23456789bcdfghjkmnpqrstvwxz";  // no words, no look-alikes
  constexpr std::size_t usual_size = 4;
  std::string name;
  while (name.size() < usual_size || by_name_.contains(name)) {
    if (name.size() == 2 * usual_size) name.clear();
    name += alphabet[chance.pick(alphabet.size())];
  }
  return *RoomName::parse(name);
}

Room& Lobby::room_for_anyone(const Terms& terms, Chance& chance) {
  const auto oldest = open_to_anyone_.lower_bound({terms, RoomId{}});
  if (oldest != open_to_anyone_.end() && oldest->first == terms) return at(oldest->second);
  Room& room = open(make_up_name(chance), terms);
  open_to_anyone_.emplace(terms, room.id);
  return room;
}

void Lobby::stop_waiting(const Room& room) {
  open_to_anyone_.erase({room.match.terms(), room.id});
  shelf_of(room).playing.insert(shelf_of(room).waiting.extract(room.id));
}

void Lobby::remove(const Room& room) {
  stop_waiting(room);
  shelf_of(room).playing.erase(room.id);
  by_name_.erase(room.name.str());
  rooms_.erase(RoomId{room.id});
}

Room* Lobby::find(const RoomName& name) {
  const auto found = by_name_.find(name.str());
  return found == by_name_.end() ? nullptr : &at(found->second);
}

std::vector<message::Listing> Lobby::listings(bool any_board) const {
  std::vector<RoomId> ids;
  const auto add_oldest = [&](const std::set<RoomId>& from) {
    ids.insert(ids.end(), from.begin(), std::ranges::next(from.begin(), max_listed, from.end()));
  };
  for (const auto status : {&Shelf::waiting, &Shelf::playing}) {
    const auto start = std::ssize(ids);
    add_oldest(classic_.*status);
    if (any_board) add_oldest(others_.*status);
    std::sort(ids.begin() + start, ids.end());
  }
  ids.resize(std::min(ids.size(), max_listed));

  std::vector<message::Listing> listings;
  for (const RoomId id : ids) listings.push_back(listing(rooms_.at(id)));
  return listings;
}

message::Listing Lobby::listing(const Room& room) const {
  const auto& names = room.match.names();
  return {.room = room.name,
          .waiting = room.match.waiting(),
          .watchers = room.watchers,
          .names = names,
          .clock = room.match.terms().clock,
          .open_to_anyone = open_to_anyone_.contains({room.match.terms(), room.id}),
          .board = room.match.terms().board};
}

}  // namespace tictactoe::server
