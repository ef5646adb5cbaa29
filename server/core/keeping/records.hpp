#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/rooms/room.hpp"
#include "server/core/tournaments/results.hpp"

// What is stored, as plain values. A person is known by a token here, as ids do not outlast a
// restart.

namespace tictactoe::server {

struct GameRecord {
  std::int64_t id = 0;
  std::int64_t ended_at = 0;  // Unix time
  Rules board;
  PerMark<std::string> names;
  Mark starter{};
  std::vector<Cell> moves;
  Result result;
  std::string cause;  // of a timeout
  std::optional<OfTournament> tournament;
  bool was_played = true;  // else it was written off without a room
};

struct PlayerRecord {
  Name name;
  std::string token;
};

using SeatRecord = std::variant<Computer, PlayerRecord>;

struct RoomRecord {
  RoomId id;
  RoomName name;
  std::optional<TournamentId> tournament;
  std::optional<std::int64_t> game_id;
  PerMark<SeatRecord> seats;
  MatchRecord match;
};

struct EntrantRecord {
  std::string name;
  std::optional<SeatRecord> seat;  // none for a person who has withdrawn, or once it is over
  bool withdrawn = false;
};

struct TournamentRecord {
  TournamentId id;
  TournamentName name;
  TournamentTerms terms;
  TournamentStatus status;
  bool cancelled;
  std::optional<PlayerRecord> organiser;
  std::vector<EntrantRecord> entrants;
};

struct MeetingRecord {
  TournamentId tournament;
  Pairing pair;
  Meeting meeting;
};

}  // namespace tictactoe::server
