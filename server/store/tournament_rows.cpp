#include "common/protocol/limits.hpp"
#include "server/store/database.hpp"
#include "server/store/sqlite_store.hpp"

namespace tictactoe::server {
namespace {

std::vector<Entrant> select_entrants(Database& database, const Tournament& tournament) {
  std::vector<Entrant> entrants;
  Rows row = database.query("SELECT * FROM entrants WHERE tournament = :id ORDER BY number",
                            {{":id", tournament.id}});
  while (row.next()) {
    Rows::require(row.number("number", {0, entrant_counts.max - 1}) == std::ssize(entrants),
                  "entrants' numbers");
    Entrant entrant{.name = row.parsed("name", RecordedName::parse).str(),
                    .player = row.optional_number<PlayerId>("player"),
                    .participation = row.word<Participation>("participation"),
                    .address = row.text("address")};
    if (row.has("computer")) entrant.computer = row.word<Level>("computer");
    const bool has_gone = entrant.has_withdrawn() || entrant.participation == Participation::left;
    const bool needs_player =
        !entrant.computer && !has_gone && tournament.status != TournamentStatus::finished;
    Rows::require(entrant.player.has_value() == needs_player &&
                      exists_on(entrant.computer.value_or(Level::easy), tournament.terms.board),
                  "entrants");
    entrants.push_back(std::move(entrant));
  }
  return entrants;
}

Results select_results(Database& database, const Tournament& tournament) {
  Results results{tournament.entrants.size(), tournament.terms.games};
  Rows row =
      database.query("SELECT * FROM meetings WHERE tournament = :id", {{":id", tournament.id}});
  const auto entrant = [&](const char* column) {
    return row.number<std::size_t>(column, {0, std::ssize(tournament.entrants) - 1});
  };
  const auto games = [&](const char* column) {
    return row.number<std::uint8_t>(column, {0, tournament.terms.games});
  };
  while (row.next()) {
    const Meeting meeting{.wins = {games("o_wins"), games("x_wins")},
                          .walkovers = {games("o_walkovers"), games("x_walkovers")},
                          .draws = games("draws"),
                          .lost_by_both = games("lost_by_both"),
                          .absences = {games("o_absences"), games("x_absences")},
                          .begun_by_o = games("o_first"),
                          .is_void = row.number<bool>("void")};
    const Pairing pair{entrant("o"), entrant("x")};
    Rows::require(pair.o < pair.x && meeting.games() <= tournament.terms.games, "meetings");
    results[pair] = meeting;
  }
  return results;
}

std::vector<std::string> select_removed(Database& database, TournamentId id) {
  std::vector<std::string> names;
  Rows row = database.query("SELECT name FROM removals WHERE tournament = :id ORDER BY rowid",
                            {{":id", id}});
  while (row.next()) names.push_back(row.parsed("name", RecordedName::parse).str());
  return names;
}

}  // namespace

void write_tournament(Database& database, const Tournament& tournament) {
  const TournamentTerms& terms = tournament.terms;
  database.run(R"(
      INSERT INTO tournaments (id, name, board, clock, games, pause, starts_with, opening, seed,
                               minutes, seconds_left, hold, unscored, status, cancelled, organiser,
                               slept_at)
      VALUES (:id, :name, :board, :clock, :games, :pause, :starts_with, :opening, :seed, :minutes,
              :seconds_left, :hold, :unscored, :status, :cancelled, :organiser, :slept_at)
      ON CONFLICT DO UPDATE SET name = :name, seconds_left = :seconds_left, unscored = :unscored,
                                status = :status, cancelled = :cancelled, organiser = :organiser,
                                slept_at = :slept_at)",
               {{":id", tournament.id},
                {":name", tournament.name},
                {":board", terms.board},
                {":clock", terms.clock},
                {":games", terms.games},
                {":pause", terms.pause},
                {":starts_with", terms.entrants},
                {":opening", terms.opening},
                {":seed", tournament.seed},
                {":minutes", terms.minutes},
                {":seconds_left", tournament.time_left},
                {":hold", terms.hold},
                {":unscored", tournament.unscored},
                {":status", tournament.status},
                {":cancelled", tournament.cancelled},
                {":organiser", tournament.organiser},
                {":slept_at", tournament.slept_at}});

  database.run("DELETE FROM removals WHERE tournament = :id", {{":id", tournament.id}});
  for (const std::string& name : tournament.removed) {
    database.run("INSERT INTO removals VALUES (:id, :name)",
                 {{":id", tournament.id}, {":name", name}});
  }

  database.run("DELETE FROM entrants WHERE tournament = :id AND number >= :count",
               {{":id", tournament.id}, {":count", tournament.entrants.size()}});
  std::int64_t number = 0;
  for (const Entrant& entrant : tournament.entrants) {
    database.run(R"(
        INSERT INTO entrants (tournament, number, name, computer, player, participation, address)
        VALUES (:id, :number, :name, :computer, :player, :participation, :address)
        ON CONFLICT DO UPDATE SET name = :name, computer = :computer, player = :player,
                                  participation = :participation, address = :address)",
                 {{":id", tournament.id},
                  {":number", number++},
                  {":name", entrant.name},
                  {":computer", entrant.computer},
                  {":player", entrant.player},
                  {":participation", entrant.participation},
                  {":address", entrant.address}});
  }
}

void write_meeting(Database& database, TournamentId id, Pairing pair, const Meeting& meeting) {
  database.run(R"(
      REPLACE INTO meetings (tournament, o, x, o_wins, x_wins, draws, lost_by_both, o_walkovers,
                             x_walkovers, o_absences, x_absences, o_first, void)
      VALUES (:id, :o, :x, :o_wins, :x_wins, :draws, :lost_by_both, :o_walkovers, :x_walkovers,
              :o_absences, :x_absences, :o_first, :void))",
               {{":id", id},
                {":o", pair.o},
                {":x", pair.x},
                {":o_wins", meeting.wins.o},
                {":x_wins", meeting.wins.x},
                {":draws", meeting.draws},
                {":lost_by_both", meeting.lost_by_both},
                {":o_walkovers", meeting.walkovers.o},
                {":x_walkovers", meeting.walkovers.x},
                {":o_absences", meeting.absences.o},
                {":x_absences", meeting.absences.x},
                {":o_first", meeting.begun_by_o},
                {":void", meeting.is_void}});
}

Tournament select_tournament(Database& database, TournamentId id) {
  Rows row = database.query("SELECT * FROM tournaments WHERE id = :id", {{":id", id}});
  Rows::require(row.next(), "id");
  Tournament tournament{
      .id = id,
      .name = row.parsed("name", TournamentName::parse),
      .terms = {.board = row.parsed("board", Rules::parse),
                .clock = Seconds{row.number("clock", clock_seconds)},
                .games = row.number("games", games_per_pair),
                .pause = Seconds{row.number("pause", pause_seconds)},
                .entrants = row.optional_number("starts_with", entrant_counts),
                .opening = row.word<Opening>("opening"),
                .minutes = row.optional_duration<Minutes>("minutes", limit_minutes),
                .hold = row.optional_duration<Seconds>("hold", hold_seconds)},
      .status = row.word<TournamentStatus>("status"),
      .cancelled = row.number<bool>("cancelled"),
      .seed = row.number<std::uint64_t>("seed"),
      .unscored = row.number("unscored", {.max = 1'000'000'000}),
      .ranked_by_release_2 = row.number<bool>("ranked_by_release_2")};
  Rows::require(!objection_to(tournament.terms.opening, tournament.terms.board), "opening");
  if (const auto minutes = tournament.terms.minutes) {
    tournament.time_left = Seconds{row.number("seconds_left", {.max = Seconds{*minutes}.count()})};
  }
  if (tournament.status != TournamentStatus::finished) {
    tournament.organiser = row.optional_number<PlayerId>("organiser");
    tournament.slept_at = row.optional_number("slept_at");
  }
  Rows::require(tournament.organiser || tournament.status != TournamentStatus::open, "organiser");
  tournament.entrants = select_entrants(database, tournament);
  tournament.results = select_results(database, tournament);
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    const bool owes_games = tournament.entrants[n].participation == Participation::left &&
                            tournament.games_to_play(n) > 0 &&
                            tournament.time_left != Seconds::zero();
    Rows::require(!owes_games, "entrants");
  }
  tournament.removed = select_removed(database, id);
  return tournament;
}

TournamentId SqliteStore::last_tournament_id() {
  return TournamentId{database().last_id_of("tournaments")};
}

/// Release 2 could leave two under one name, of which it showed the later.
std::optional<TournamentId> SqliteStore::finished_tournament_named(const TournamentName& name) {
  const auto id = database().number(
      "SELECT max(id) FROM tournaments WHERE name = :name AND status = 'finished'",
      {{":name", name}});
  return id > 0 ? std::optional{TournamentId{id}} : std::nullopt;
}

std::optional<Tournament> SqliteStore::finished_tournament(TournamentId id) {
  std::optional<Tournament> found;
  skip_if_bad(log_, "tournaments", id, [&] { found = select_tournament(database(), id); });
  return found;
}

}  // namespace tictactoe::server
