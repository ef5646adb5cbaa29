#include "server/core/context/tables.hpp"

#include "server/core/tournaments/standings.hpp"

namespace tictactoe::server {
namespace {

CrossRow cross_row(Context& context, const Tournament& tournament, std::size_t number,
                   const std::vector<Place>& places) {
  const Entrant& entrant = tournament.entrants[number];
  CrossRow row{.entrant = static_cast<std::int64_t>(number) + 1,
               .status = status_of(context, entrant)};
  if (entrant.room) row.room = context.lobby.at(*entrant.room).name;
  for (const Place& opponent : places) {
    const Outcomes outcomes = tournament.results.outcomes(number, opponent.entrant);
    row.results.push_back({outcomes.half_points(), outcomes.games()});
    if (opponent.entrant != number && !entrant.withdrawn &&
        !tournament.entrants[opponent.entrant].withdrawn)
      row.due += tournament.terms.games - outcomes.games();
  }
  return row;
}

}  // namespace

EntrantStatus status_of(Context& context, const Entrant& entrant) {
  if (entrant.withdrawn) return EntrantStatus::withdrawn;
  const bool is_away =
      entrant.player && !context.connection_of(context.players.at(*entrant.player));
  return is_away ? EntrantStatus::away : EntrantStatus::here;
}

message::Tournament heading_of(const Tournament& tournament) {
  return {.name = tournament.name,
          .status = tournament.status,
          .cancelled = tournament.cancelled,
          .board = tournament.terms.board,
          .clock = tournament.terms.clock,
          .games = tournament.terms.games,
          .entrants = std::ssize(tournament.entrants),
          .played = tournament.results.played(),
          .total = tournament.results.total()};
}

std::vector<message::Standing> rows_of(Context& context, const Tournament& tournament,
                                       Detail detail) {
  const auto places = standings(tournament.results);
  std::vector<message::Standing> rows;
  for (const auto& [entrant, rank, outcomes] : places) {
    rows.push_back({.rank = rank,
                    .outcomes = outcomes,
                    .name = tournament.entrants[entrant].name,
                    .withdrawn = tournament.entrants[entrant].withdrawn});
    if (detail == Detail::cross_table) {
      rows.back().cross = cross_row(context, tournament, entrant, places);
    }
  }
  return rows;
}

std::vector<Message> table_of(Context& context, const Tournament& tournament, Detail detail) {
  std::vector<Message> lines{heading_of(tournament)};
  for (auto& row : rows_of(context, tournament, detail)) lines.emplace_back(std::move(row));
  lines.emplace_back(message::End{Listed::entrants, std::ssize(tournament.entrants)});
  return lines;
}

}  // namespace tictactoe::server
