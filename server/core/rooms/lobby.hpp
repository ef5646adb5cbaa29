#pragma once

#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/rooms/room.hpp"

namespace tictactoe::server {

/// Holds the rooms, and finds and lists them without walking through all of them.
class Lobby {
 public:
  /// New rooms get ids after `last`.
  explicit Lobby(Chance& chance, RoomId last = {})
      : chance_{&chance}, last_id_{std::to_underlying(last)} {}

  /// A name that is given must be free. Without one, the room gets one that is made up.
  Room& open(Match match, const std::optional<RoomName>& name = {},
             const std::optional<Fixture>& fixture = {});
  Room& add(Room room);

  /// The room that has waited longest for anyone on these terms, or a new one that does.
  Room& room_for_anyone(const Terms& terms);

  /// From now on it is entered only by its name.
  void reserve(const Room& room) { open_to_anyone_.erase({room.match.terms(), room.id}); }

  /// To be called when a game has begun, perhaps on another board, and when the room has woken.
  void list_as_playing(const Room& room);
  void unlist(const Room& room);

  void give_another_name(Room& room);
  void remove(const Room& room);

  Room& at(RoomId id) { return rooms_.at(id); }
  Room* find(const RoomName& name);
  std::vector<const Room*> all() const;
  std::vector<const Room*> of(TournamentId tournament) const;

  /// The answer to LIST: waiting rooms, then the others, each oldest first.
  std::vector<Message> list(bool any_board) const;

  std::size_t count() const { return rooms_.size(); }
  std::int64_t waiting_on_classic() const { return std::ssize(classic_.waiting); }
  std::int64_t waiting_on_others() const { return std::ssize(others_.waiting); }

 private:
  /// A room that sleeps is in none of these.
  struct Index {
    std::set<RoomId> waiting;
    std::set<RoomId> playing;
    std::size_t size() const { return waiting.size() + playing.size(); }
  };

  Index& index_of(const Room& room) {
    return room.match.terms().board.is_classic() ? classic_ : others_;
  }
  RoomName make_up_name() const;
  message::Listing listing(const Room& room) const;

  Chance* chance_;
  std::int64_t last_id_;
  std::unordered_map<RoomId, Room> rooms_;
  std::unordered_map<std::string_view, RoomId> by_name_;
  std::set<std::pair<TournamentId, RoomId>> by_tournament_;
  std::set<std::pair<Terms, RoomId>> open_to_anyone_;

  // Classic rooms are listed apart, as programs that know no other board join what they list.
  Index classic_;
  Index others_;
};

}  // namespace tictactoe::server
