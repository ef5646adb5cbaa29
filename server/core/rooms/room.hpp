#pragma once

#include <set>

#include "server/core/rooms/chat_allowance.hpp"
#include "server/core/rooms/match.hpp"

namespace tictactoe::server {

struct Member {
  Role role;  // first, so that those who play are told before those who watch
  PlayerId player;
  auto operator<=>(const Member&) const = default;
};

struct OfTournament {
  TournamentId id;
  TournamentName name;
};

/// A match, and all who hear of it.
struct Room {
  RoomId id;
  RoomName name;
  Match match;
  std::optional<OfTournament> tournament;
  std::optional<std::int64_t> game_id;       // under which a game that is over is recorded
  std::optional<ErrorCode> refused_in_turn;  // the last refusal that the player to move has had
  bool is_stored = false;
  bool awaits_thought = false;  // the computer's move on its turn, and else a hint
  std::set<Member> members;
  std::int64_t watchers = 0;
  PerMark<ChatAllowance> seat_chat;
  ChatAllowance watcher_chat;
};

}  // namespace tictactoe::server
