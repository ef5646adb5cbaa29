#include "server/store/kept.hpp"

#include <algorithm>
#include <iterator>

#include "server/store/columns.hpp"
#include "server/store/room_rows.hpp"
#include "server/store/tournament_rows.hpp"

namespace tictactoe::server {
namespace {

std::int64_t last_id(Sql& sql, std::string_view table) {
  return sql.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table);
}

/// Counts what the core could not hold: two rooms of one name, a person or an entrant in two rooms,
/// a person in two tournaments, a seat without its entrant, and a part in a finished tournament.
std::int64_t contradictions(Sql& sql) {
  return sql.number(R"(
      WITH seats (room, tournament, name, token) AS (
             SELECT id, tournament, o, o_token FROM rooms UNION ALL
             SELECT id, tournament, x, x_token FROM rooms),
           parts AS (SELECT entrants.*, status FROM entrants JOIN tournaments ON id = tournament)
      SELECT (SELECT count(name) - count(DISTINCT name) FROM rooms)
           + (SELECT count(token) - count(DISTINCT token) FROM (SELECT DISTINCT room, token FROM seats))
           + (SELECT count(token) - count(DISTINCT token) FROM parts)
           + (SELECT count(*) FROM seats WHERE tournament NOT NULL)
           - (SELECT count(*) FROM (SELECT tournament, name, token FROM seats INTERSECT
                SELECT tournament, name, token FROM parts WHERE status = 'running' AND NOT withdrawn))
           + (SELECT count(token) FROM parts WHERE status = 'finished' OR withdrawn)
           + (SELECT count(organiser) FROM tournaments WHERE status = 'finished'))");
}

}  // namespace

Kept select_kept(Sql& sql) {
  require(contradictions(sql) == 0);
  Kept kept{.last_game_id = last_id(sql, "games"),
            .last_tournament = static_cast<TournamentId>(last_id(sql, "tournaments")),
            .rooms = select_rooms(sql),
            .tournaments = select_tournaments(sql)};
  for (const auto& tournament : kept.tournaments) {
    std::ranges::move(select_meetings(sql, tournament), std::back_inserter(kept.meetings));
  }
  return kept;
}

}  // namespace tictactoe::server
