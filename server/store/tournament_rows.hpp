#pragma once

#include "server/core/keeping/records.hpp"
#include "server/store/sql.hpp"

namespace tictactoe::server {

void write_tournament(Sql& sql, const TournamentRecord& tournament);
void write_entrants(Sql& sql, const TournamentRecord& tournament);
void write_meeting(Sql& sql, const MeetingRecord& meeting);

/// Those that are unfinished and the last `tables_kept_with_file` others, oldest first.
std::vector<TournamentRecord> select_tournaments(Sql& sql);
std::vector<MeetingRecord> select_meetings(Sql& sql, const TournamentRecord& tournament);

}  // namespace tictactoe::server
