#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/archive/store.hpp"
#include "server/store/database.hpp"

// How each record is written and read. Those that read throw BadRow for one that makes no sense.

namespace tictactoe::server {

// game_rows.cpp. Each query reads only as many rows as it gives, or those of one entrant.
void insert_game(Database& database, const GameRecord& game);
std::optional<GameRecord> select_game(Database& database, std::int64_t id);
Rows select_ids_before(Database& database, std::int64_t id, const GameFilter& filter);
Rows select_ids_after(Database& database, std::int64_t id, std::optional<TournamentId> tournament);
std::vector<message::Tally> select_tallies(Database& database, const std::string& name);
Outcomes select_tally(Database& database, const std::string& name, const std::string& opponent);
std::vector<Cell> moves_in(const Rows& row, Rules board);
Result result_in(const Rows& row);

// room_rows.cpp.
void write_room(Database& database, const RoomRecord& room);
RoomRecord room_in(const Rows& row, const std::vector<Tournament>& unfinished);

// tournament_rows.cpp.
void write_tournament(Database& database, const Tournament& tournament);
void write_meeting(Database& database, TournamentId id, Pairing pair, const Meeting& meeting);
Tournament select_tournament(Database& database, TournamentId id);

}  // namespace tictactoe::server
