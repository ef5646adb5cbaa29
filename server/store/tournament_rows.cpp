#include "server/store/tournament_rows.hpp"

#include "common/protocol/limits.hpp"
#include "server/core/base/limits.hpp"
#include "server/store/columns.hpp"

namespace tictactoe::server {
namespace {

TournamentTerms take_terms(Rows& row) {
  TournamentTerms terms{.board = take_parsed<Rules>(row),
                        .clock = Seconds{take_number(row, clock_seconds)},
                        .games = take_number(row, games_per_pair),
                        .pause = Seconds{take_number(row, pause_seconds)}};
  if (!row.take_null()) terms.entrants = take_number(row, entrant_counts);
  return terms;
}

std::vector<EntrantRecord> select_entrants(Sql& sql, const TournamentRecord& tournament) {
  std::vector<EntrantRecord> entrants;
  Rows row = sql.query(
      "SELECT name, computer, token, withdrawn FROM entrants WHERE tournament = ? ORDER BY number",
      std::to_underlying(tournament.id));
  while (row.next()) {
    const auto name = take_parsed<Name>(row);
    EntrantRecord entrant{.name = name.str()};
    if (!row.take_null()) entrant.seat = Computer{take_word<Level>(row)};
    if (!row.take_null()) entrant.seat = PlayerRecord{name, row.take_text()};
    entrant.withdrawn = row.take_number() != 0;
    require(entrant.seat || entrant.withdrawn || tournament.status == TournamentStatus::finished);
    entrants.push_back(std::move(entrant));
  }
  require(std::ssize(entrants) <= entrant_counts.max);
  return entrants;
}

}  // namespace

void write_tournament(Sql& sql, const TournamentRecord& tournament) {
  const TournamentTerms& terms = tournament.terms;
  const auto organiser = tournament.organiser ? columns_of(*tournament.organiser) : SeatColumns{};
  sql.run("REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          std::to_underlying(tournament.id), tournament.name.str(), terms.board.name(),
          terms.clock.count(), terms.games, terms.pause.count(), terms.entrants,
          spell(tournament.status), tournament.cancelled, organiser.player, organiser.token);
}

void write_entrants(Sql& sql, const TournamentRecord& tournament) {
  const auto id = std::to_underlying(tournament.id);
  sql.run("DELETE FROM entrants WHERE tournament = ?", id);
  std::int64_t number = 0;
  for (const auto& [name, seat, withdrawn] : tournament.entrants) {
    const auto columns = seat ? columns_of(*seat) : SeatColumns{};
    sql.run("INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?)", id, number++, name, columns.computer,
            columns.token, withdrawn);
  }
}

void write_meeting(Sql& sql, const MeetingRecord& meeting) {
  const auto& [wins, draws, lost_by_both] = meeting.meeting;
  sql.run("REPLACE INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?)",
          std::to_underlying(meeting.tournament), meeting.pair.o, meeting.pair.x, wins.o, wins.x,
          draws, lost_by_both);
}

std::vector<TournamentRecord> select_tournaments(Sql& sql) {
  std::vector<TournamentRecord> tournaments;
  Rows row = sql.query(R"(
      SELECT * FROM tournaments WHERE status != 'finished' OR id IN
        (SELECT id FROM tournaments WHERE status = 'finished' ORDER BY id DESC LIMIT ?)
      ORDER BY id)",
                       tables_kept_with_file);
  while (row.next()) {
    TournamentRecord tournament{.id = static_cast<TournamentId>(row.take_number()),
                                .name = take_parsed<TournamentName>(row),
                                .terms = take_terms(row),
                                .status = take_word<TournamentStatus>(row),
                                .cancelled = row.take_number() != 0,
                                .organiser = take_player(row)};
    tournament.entrants = select_entrants(sql, tournament);
    tournaments.push_back(std::move(tournament));
  }
  return tournaments;
}

std::vector<MeetingRecord> select_meetings(Sql& sql, const TournamentRecord& tournament) {
  std::vector<MeetingRecord> meetings;
  Rows row = sql.query(
      "SELECT o, x, o_wins, x_wins, draws, lost_by_both FROM meetings WHERE tournament = ?",
      std::to_underlying(tournament.id));
  const auto take_entrant = [&] {
    return static_cast<std::size_t>(take_number(row, {0, std::ssize(tournament.entrants) - 1}));
  };
  const auto take_games = [&] {
    return static_cast<std::uint8_t>(take_number(row, {0, tournament.terms.games}));
  };
  while (row.next()) {
    const Pairing pair{take_entrant(), take_entrant()};
    const Meeting meeting{{take_games(), take_games()}, take_games(), take_games()};
    require(pair.o < pair.x && meeting.games() <= tournament.terms.games);
    meetings.push_back({tournament.id, pair, meeting});
  }
  return meetings;
}

}  // namespace tictactoe::server
