#include "server/core/rooms/lobby.hpp"

#include <algorithm>

#include "common/protocol/limits.hpp"

namespace tictactoe::server {

Room& Lobby::open(Match match, const std::optional<RoomName>& name,
                  const std::optional<Fixture>& fixture) {
  return add({RoomId{++last_id_}, name ? *name : make_up_name(), std::move(match), fixture});
}

Room& Lobby::add(Room room) {
  const RoomId id = room.id;
  Room& added = rooms_.emplace(id, std::move(room)).first->second;
  by_name_.emplace(added.name.str(), id);
  if (added.fixture) by_tournament_.emplace(added.fixture->tournament, id);
  if (added.match.waiting()) index_of(added).waiting.insert(id);
  return added;
}

Room& Lobby::room_for_anyone(const Terms& terms) {
  const auto oldest = open_to_anyone_.lower_bound({terms, RoomId{}});
  if (oldest != open_to_anyone_.end() && oldest->first == terms) return at(oldest->second);
  Room& room = open(Match{terms});
  open_to_anyone_.emplace(terms, room.id);
  return room;
}

void Lobby::list_as_playing(const Room& room) {
  if (index_of(room).playing.contains(room.id)) return;
  unlist(room);
  index_of(room).playing.insert(room.id);
}

void Lobby::unlist(const Room& room) {
  reserve(room);
  for (Index* index : {&classic_, &others_}) {
    index->waiting.erase(room.id);
    index->playing.erase(room.id);
  }
}

void Lobby::give_another_name(Room& room) {
  RoomName name = make_up_name();
  by_name_.erase(room.name.str());
  room.name = std::move(name);
  by_name_.emplace(room.name.str(), room.id);
}

void Lobby::remove(const Room& room) {
  unlist(room);
  if (room.fixture) by_tournament_.erase({room.fixture->tournament, room.id});
  by_name_.erase(room.name.str());
  rooms_.erase(RoomId{room.id});
}

Room* Lobby::find(const RoomName& name) {
  const auto found = by_name_.find(name.str());
  return found == by_name_.end() ? nullptr : &at(found->second);
}

std::vector<const Room*> Lobby::all() const {
  std::vector<const Room*> found;
  for (const auto& [id, room] : rooms_) found.push_back(&room);
  return found;
}

std::vector<const Room*> Lobby::of(TournamentId tournament) const {
  std::vector<const Room*> found;
  for (auto next = by_tournament_.lower_bound({tournament, RoomId{}});
       next != by_tournament_.end() && next->first == tournament; ++next) {
    found.push_back(&rooms_.at(next->second));
  }
  return found;
}

std::vector<Message> Lobby::list(bool any_board) const {
  std::vector<RoomId> ids;
  const auto add_oldest = [&](const std::set<RoomId>& from) {
    ids.insert(ids.end(), from.begin(), std::ranges::next(from.begin(), max_listed, from.end()));
  };
  for (const auto status : {&Index::waiting, &Index::playing}) {
    const auto start = std::ssize(ids);
    add_oldest(classic_.*status);
    if (any_board) add_oldest(others_.*status);
    std::sort(ids.begin() + start, ids.end());
  }
  ids.resize(std::min(ids.size(), max_listed));

  std::vector<Message> lines;
  for (const RoomId id : ids) lines.emplace_back(listing(rooms_.at(id)));
  const auto all = static_cast<std::int64_t>(classic_.size() + (any_board ? others_.size() : 0));
  lines.emplace_back(message::End{Listed::rooms, all});
  return lines;
}

RoomName Lobby::make_up_name() const {
  constexpr std::string_view alphabet = "23456789bcdfghjkmnpqrstvwxz";  // no words, no look-alikes
  constexpr std::size_t usual_size = 4;
  std::string name;
  while (name.size() < usual_size || by_name_.contains(name)) {
    if (name.size() == 2 * usual_size) name.clear();
    name += alphabet[chance_->pick(alphabet.size())];
  }
  return *RoomName::parse(name);
}

message::Listing Lobby::listing(const Room& room) const {
  return {.room = room.name,
          .waiting = room.match.waiting(),
          .watchers = std::ssize(room.watchers),
          .names = room.match.names(),
          .clock = room.match.terms().clock,
          .open_to_anyone = open_to_anyone_.contains({room.match.terms(), room.id}),
          .board = room.match.terms().board,
          .opening = room.match.terms().opening};
}

}  // namespace tictactoe::server
