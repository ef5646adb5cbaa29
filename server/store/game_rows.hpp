#pragma once

#include "server/core/keeping/store.hpp"
#include "server/store/sql.hpp"

// Finished games and their tallies. Each query reads only as many rows as it gives, or those of one
// entrant.

namespace tictactoe::server {

void insert_game(Sql& sql, const GameRecord& game);

std::optional<GameRecord> select_game(Sql& sql, std::int64_t id);
std::vector<GameRecord> select_games_before(Sql& sql, std::int64_t id, const GameFilter& filter);
std::vector<GameRecord> select_games_after(Sql& sql, std::int64_t id,
                                           std::optional<TournamentId> tournament);

std::vector<message::Tally> select_tallies(Sql& sql, const std::string& name);
Outcomes select_tally(Sql& sql, const std::string& name, const std::string& opponent);

}  // namespace tictactoe::server
