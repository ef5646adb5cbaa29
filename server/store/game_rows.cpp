#include "server/store/game_rows.hpp"

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"
#include "server/store/columns.hpp"

namespace tictactoe::server {
namespace {

constexpr auto listed = static_cast<std::int64_t>(max_listed);

/// Of two with one name, the older has long been forgotten by the core, and could not be renamed.
std::int64_t id_of(Sql& sql, const TournamentName& name) {
  return sql.number("SELECT max(id) FROM tournaments WHERE name = ?", name.str());
}

Rows ids_before(Sql& sql, std::int64_t id) {
  return sql.query("SELECT id FROM games WHERE id < ? ORDER BY id DESC LIMIT ?", id, listed);
}

Rows ids_of_player(Sql& sql, std::int64_t id, const std::string& name) {
  return sql.query(R"(
      SELECT id FROM games WHERE o_key = ?1 AND id < ?2 UNION
      SELECT id FROM games WHERE x_key = ?1 AND id < ?2 ORDER BY id DESC LIMIT ?3)",
                   fold_case(name), id, listed);
}

Rows ids_of_tournament(Sql& sql, std::int64_t id, const GameFilter& filter) {
  const auto tournament = id_of(sql, *filter.tournament);
  if (!filter.name) {
    return sql.query(
        "SELECT id FROM games WHERE tournament = ? AND id < ? ORDER BY id DESC LIMIT ?", tournament,
        id, listed);
  }
  const auto opponent = filter.opponent ? std::optional{fold_case(*filter.opponent)} : std::nullopt;
  return sql.query(R"(
      SELECT id FROM games INDEXED BY tournament_games_as_o
        WHERE tournament = ?1 AND o_key = ?2 AND (?3 IS NULL OR x_key = ?3) AND id < ?4 UNION
      SELECT id FROM games INDEXED BY tournament_games_as_x
        WHERE tournament = ?1 AND x_key = ?2 AND (?3 IS NULL OR o_key = ?3) AND id < ?4
      ORDER BY id DESC LIMIT ?5)",
                   tournament, fold_case(*filter.name), opponent, id, listed);
}

std::vector<GameRecord> games_of(Sql& sql, Rows ids) {
  std::vector<GameRecord> games;
  while (ids.next()) games.push_back(required(select_game(sql, ids.take_number())));
  return games;
}

Outcomes take_outcomes(Rows& row) {
  return {.won = row.take_number(), .drawn = row.take_number(), .lost = row.take_number()};
}

}  // namespace

void insert_game(Sql& sql, const GameRecord& game) {
  const auto& [o, x] = game.names;
  sql.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)", game.id,
          game.ended_at, game.board.name(), o, x, spell(game.starter), cell_names(game.moves, ' '),
          spell_winner(game.result.winner), spell(game.result.by), game.cause, game.was_played,
          game.tournament ? std::to_underlying(game.tournament->id) : 0, fold_case(o),
          fold_case(x));
}

std::optional<GameRecord> select_game(Sql& sql, std::int64_t id) {
  Rows row = sql.query(R"(
      SELECT ended_at, games.board, o, x, first, moves, winner, ending, cause, played,
             tournaments.id, tournaments.name
      FROM games LEFT JOIN tournaments ON tournaments.id = tournament WHERE games.id = ?)",
                       id);
  if (!row.next()) return std::nullopt;
  GameRecord game{.id = id,
                  .ended_at = row.take_number(),
                  .board = take_parsed<Rules>(row),
                  .names = {row.take_text(), row.take_text()},
                  .starter = take_word<Mark>(row)};
  game.moves = take_moves(row, game.board);
  game.result = take_result(row);
  game.cause = row.take_text();
  game.was_played = row.take_number() != 0;
  if (!row.take_null()) {
    game.tournament = {static_cast<TournamentId>(row.take_number()),
                       take_parsed<TournamentName>(row)};
  }
  return game;
}

std::vector<GameRecord> select_games_before(Sql& sql, std::int64_t id, const GameFilter& filter) {
  if (filter.tournament) return games_of(sql, ids_of_tournament(sql, id, filter));
  return games_of(sql, filter.name ? ids_of_player(sql, id, *filter.name) : ids_before(sql, id));
}

std::vector<GameRecord> select_games_after(Sql& sql, std::int64_t id,
                                           std::optional<TournamentId> tournament) {
  if (!tournament) {
    return games_of(sql, sql.query("SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?", id,
                                   games_in_a_page));
  }
  return games_of(
      sql, sql.query("SELECT id FROM games WHERE tournament = ? AND id > ? ORDER BY id LIMIT ?",
                     std::to_underlying(*tournament), id, games_in_a_page));
}

std::vector<message::Tally> select_tallies(Sql& sql, const std::string& name) {
  Rows row = sql.query(R"(
      SELECT won, games - won - lost, lost, opponent FROM tallies
      WHERE player_key = ? ORDER BY games DESC, opponent_key LIMIT ?)",
                       fold_case(name), listed);
  std::vector<message::Tally> tallies;
  while (row.next()) tallies.push_back({take_outcomes(row), row.take_text()});
  return tallies;
}

Outcomes select_tally(Sql& sql, const std::string& name, const std::string& opponent) {
  Rows row = sql.query(
      "SELECT won, games - won - lost, lost FROM tallies WHERE player_key = ? AND opponent_key = ?",
      fold_case(name), fold_case(opponent));
  return row.next() ? take_outcomes(row) : Outcomes{};
}

}  // namespace tictactoe::server
