// What people are told of tournaments: their tables, their list, and how long one will take.

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "common/protocol/limits.hpp"
#include "server/core/tournaments/forecast.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace tictactoe::server {
namespace {

/// The number of the opponent who is likeliest to be free next: the one whose game is furthest on,
/// or else one who is away. None if one is free now.
std::optional<std::int64_t> awaited_by(std::size_t entrant, const Results& results,
                                       const std::vector<Availability>& all,
                                       const std::vector<const Room*>& rooms) {
  std::optional<std::pair<int, std::size_t>> likeliest;
  for (std::size_t n = 0; n < all.size(); ++n) {
    if (all[n].status == EntrantStatus::withdrawn || results.due(entrant, n) == 0) continue;
    if (!rooms[n] && all[n].status == EntrantStatus::here) return std::nullopt;
    likeliest = std::max(likeliest, {{rooms[n] ? rooms[n]->match.game().moves() : -1, n}});
  }
  return likeliest ? std::optional{static_cast<std::int64_t>(likeliest->second) + 1} : std::nullopt;
}

}  // namespace

const Table* Tournaments::table(TournamentId id) {
  Entry* tournament = find_entry(id);
  if (!tournament) return nullptr;
  if (tournament->table) return &*tournament->table;

  auto rows = standings_of(*tournament);
  const auto all = availability(*tournament);
  const bool seats_more =
      tournament->status == TournamentStatus::running && !is_time_up(*tournament);
  std::vector<const Room*> rooms(rows.size());
  for (const Room* room : rooms_.lobby().of(id)) {
    rooms[room->fixture->pair.o] = rooms[room->fixture->pair.x] = room;
  }
  for (auto& row : rows) {
    CrossRow& cross = *row.cross;
    const auto n = static_cast<std::size_t>(cross.entrant - 1);
    if (tournament->entrants[n].player) cross.status = all[n].status;
    if (rooms[n]) {
      cross.room = rooms[n]->name;
    } else if (seats_more && cross.due > 0) {
      cross.awaits = awaited_by(n, tournament->results, all, rooms);
    }
    const auto [time, turns] = tournament->spent[n];
    if (turns > 0 && tournament->status == TournamentStatus::running) cross.pace = time / turns;
  }
  Table& table = tournament->table.emplace(Table{
      .tournament = id, .heading = heading(*tournament), .cross_table = to_lines(with_end(rows))});
  for (auto& row : rows) row.cross.reset();
  table.standings = to_lines(with_end(rows));
  table.rows = std::move(rows);
  table.hash = std::hash<std::string>{}(to_line(table.heading) + table.cross_table);
  return &table;
}

message::Tournament Tournaments::heading_now(const Table& table) const {
  message::Tournament now = table.heading;
  if (!table.is_final()) now.left = time_left_of(unfinished_.at(table.tournament));
  return now;
}

std::vector<Message> Tournaments::list() const {
  std::vector<Message> lines;
  for (const auto status : {TournamentStatus::open, TournamentStatus::running}) {
    for (const auto& [id, tournament] : std::views::reverse(unfinished_)) {
      if (tournament.status != status || lines.size() == max_listed) continue;
      message::Tournament line = heading(tournament);
      line.left = time_left_of(tournament);
      lines.emplace_back(std::move(line));
    }
  }
  for (const auto& [id, line] : last_finished_) lines.emplace_back(line);
  lines.resize(std::min(lines.size(), max_listed));
  lines.emplace_back(message::End{Listed::tournaments, std::ssize(lines)});
  return lines;
}

message::Estimate Tournaments::estimate(const command::Estimate& asked) {
  const auto [length, measured] = archive_.typical_game(asked.board);
  const Forecast forecast = forecast_of(asked.entrants.value_or(entrant_counts.max), asked.games,
                                        length + asked.pause, asked.minutes);
  return {length, measured, forecast.each, forecast.estimate};
}

message::Tournament Tournaments::heading(const Entry& tournament) const {
  message::Tournament line = heading_of(tournament);
  if (tournament.status == TournamentStatus::finished) return line;
  if (tournament.organiser) line.organiser = presence_.player(*tournament.organiser).name;

  std::vector<std::int64_t> due;
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    due.push_back(tournament.games_to_play(n));
  }
  const TournamentTerms& terms = tournament.terms;
  const Seconds game =
      terms.pause +
      (tournament.games_timed < fewest_games_for_an_estimate
           ? tournament.typical_game
           : std::chrono::round<Seconds>(tournament.time_played / tournament.games_timed));
  line.forecast = forecast_of(due, game, tournament.time_left);
  line.forecast->each = forecast_of(line.entrants, terms.games, game, terms.minutes).each;
  return line;
}

/// None but while it runs with a limit.
std::optional<Seconds> Tournaments::time_left_of(const Entry& tournament) const {
  if (tournament.status != TournamentStatus::running) return std::nullopt;
  if (tournament.ends_at == never) return tournament.time_left;
  return time_left<Seconds>(tournament.ends_at, schedule_.now());
}

}  // namespace tictactoe::server
