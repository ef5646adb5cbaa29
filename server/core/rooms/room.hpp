#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/rooms/match.hpp"

namespace tictactoe::server {

/// Which of a tournament's matches a room holds.
struct Fixture {
  TournamentId tournament{};
  TournamentName name;
  Pairing pair;
};

/// All of a room that outlasts a restart.
struct RoomRecord {
  RoomId id{};
  RoomName name;
  MatchRecord match;
  std::optional<Fixture> fixture;
  std::optional<std::int64_t> game_id;   // under which a game that is over is recorded
  std::optional<std::int64_t> slept_at;  // Unix time of the restart since which nobody is back
};

/// What has gone wrong for the players of a running game. Should one of them run out of time, it is
/// recorded as the cause.
struct Mishaps {
  std::string_view refused_in_turn;
  std::optional<Cell> refused_move;
  PerMark<std::string_view> cut_off_for;
};

/// A match, and all who hear of it.
struct Room {
  RoomId id{};
  RoomName name;
  Match match;
  std::optional<Fixture> fixture;
  std::optional<std::int64_t> game_id;
  std::optional<std::int64_t> slept_at;
  std::vector<PlayerId> watchers;
  bool is_searching = false;  // for the computer's move on its turn, and else for a hint
  Mishaps mishaps;

  // When the last chat messages were sent.
  PerMark<std::vector<Time>> seat_chat;
  std::vector<Time> watcher_chat;

  /// Those who play come before those who watch.
  void for_each_member(const auto& action) const {
    if (match.person(Mark::o)) action(*match.person(Mark::o));
    if (match.person(Mark::x) && !match.is_hot_seat()) action(*match.person(Mark::x));
    for (const PlayerId watcher : watchers) action(watcher);
  }
};

// A room in the words of the protocol.
message::Room room_message(const Room& room, Role role);
message::Seat seat_message(const Match& match, Mark mark, const Presence& presence);
message::State state_message(const Room& room, Time now);
message::Offer offer_message(const Match& match, Mark mark);

/// As the history has them: the computer with its level.
PerMark<std::string> recorded_names(const Match& match);

}  // namespace tictactoe::server
