// Finished games and their tallies. Each query reads only as many rows as it gives, or those of one
// entrant, or those that are new to the ratings.

#include <algorithm>

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"
#include "server/store/database.hpp"
#include "server/store/sqlite_store.hpp"

namespace tictactoe::server {
namespace {

/// None where SQLite's lower() does as well.
std::optional<std::string> folded(const std::string& name) {
  auto key = fold_case(name);
  return key == to_lower(name) ? std::nullopt : std::optional{std::move(key)};
}

Outcomes outcomes_in(const Rows& row) {
  const auto won = row.number("won");
  const auto lost = row.number("lost");
  return {.won = won, .drawn = row.number("games") - won - lost, .lost = lost};
}

/// An UPDATE of an id does not raise the sequence.
std::int64_t highest_id(Database& database) {
  return std::max(database.last_id_of("games"), database.number("SELECT max(id) FROM games"));
}

/// The players have been told their games' ids, so rows that another program has added under those
/// meanwhile are moved on.
void make_room_for(Database& database, const std::deque<GameRecord>& games) {
  const auto last = highest_id(database);
  if (last < games.front().id) return;
  const auto first = games.front().id;
  database.run("UPDATE games SET id = id + :step WHERE id BETWEEN :first AND :last",
               {{":step", std::max(last, games.back().id) - first + 1},
                {":first", first},
                {":last", games.back().id}});
}

void insert_game(Database& database, const GameRecord& game) {
  database.run(R"(
      INSERT INTO games (id, ended_at, board, o, x, first, moves, laid, winner, ending, cause, refused,
                         counted, helped, hot_seat, seconds, tournament, o_folded, x_folded)
      VALUES (:id, :ended_at, :board, :o, :x, :first, :moves, :laid, :winner, :ending, :cause, :refused,
              :counted, :helped, :hot_seat, :seconds,
              (SELECT id FROM tournaments WHERE id = :tournament), :o_folded, :x_folded))",
               {{":id", game.id},
                {":ended_at", game.ended_at},
                {":board", game.board},
                {":o", game.names.o},
                {":x", game.names.x},
                {":first", game.starter},
                {":moves", cell_names(game.moves, ' ')},
                {":laid", game.laid},
                {":winner", spell_winner(game.result.winner)},
                {":ending", game.result.by},
                {":cause", game.cause},
                {":refused", game.refused ? std::optional{cell_name(*game.refused)} : std::nullopt},
                {":counted", game.counts_in_tally()},
                {":helped", game.helped},
                {":hot_seat", game.hot_seat},
                {":seconds", game.length},
                {":tournament", game.tournament ? &game.tournament->id : nullptr},
                {":o_folded", folded(game.names.o)},
                {":x_folded", folded(game.names.x)}});
}

std::optional<GameRecord> select_game(Database& database, std::int64_t id) {
  Rows row = database.query(R"(
      SELECT ended_at, games.board, o, x, first, moves, laid, winner, ending, cause, refused, helped,
             hot_seat, tournament, tournaments.name
      FROM games LEFT JOIN tournaments ON tournaments.id = tournament WHERE games.id = :id)",
                            {{":id", id}});
  if (!row.next()) return std::nullopt;
  const Rules board = row.parsed("board", Rules::parse);
  GameRecord game{.id = id,
                  .ended_at = row.number("ended_at"),
                  .board = board,
                  .names = {printable(row.text("o")), printable(row.text("x"))},
                  .starter = row.word<Mark>("first"),
                  .moves = moves_in(row, board),
                  .laid = row.number("laid"),
                  .result = result_in(row),
                  .cause = row.text("cause"),
                  .refused = parse_cell_name(row.text("refused"), board.columns(), board.rows()),
                  .helped = row.number<bool>("helped"),
                  .hot_seat = row.number<bool>("hot_seat")};
  Rows::require(game.laid <= std::ssize(game.moves), "laid");
  if (const auto name = TournamentName::parse(row.text("name"))) {
    game.tournament = {row.number<TournamentId>("tournament"), *name};
  }
  return game;
}

Rows select_ids_before(Database& database, std::int64_t id, const GameFilter& filter) {
  const auto& [tournament, name, opponent] = filter;
  if (!name && !tournament) {
    return database.query("SELECT id FROM games WHERE id < :id ORDER BY id DESC", {{":id", id}});
  }
  if (!name) {
    return database.query(
        "SELECT id FROM games WHERE tournament = :tournament AND id < :id ORDER BY id DESC",
        {{":id", id}, {":tournament", tournament}});
  }
  if (!tournament) {
    return database.query(R"(
        SELECT id FROM games WHERE o_key = :key AND id < :id UNION
        SELECT id FROM games WHERE x_key = :key AND id < :id ORDER BY id DESC)",
                          {{":id", id}, {":key", fold_case(*name)}});
  }
  return database.query(R"(
      SELECT id FROM games INDEXED BY tournament_games_as_o
        WHERE tournament = :tournament AND o_key = :key AND :against IN ('', x_key) AND id < :id UNION
      SELECT id FROM games INDEXED BY tournament_games_as_x
        WHERE tournament = :tournament AND x_key = :key AND :against IN ('', o_key) AND id < :id
      ORDER BY id DESC)",
                        {{":id", id},
                         {":tournament", tournament},
                         {":key", fold_case(*name)},
                         {":against", fold_case(opponent.value_or(""))}});
}

Rows select_ids_after(Database& database, std::int64_t id, std::optional<TournamentId> tournament) {
  if (!tournament)
    return database.query("SELECT id FROM games WHERE id > :id ORDER BY id", {{":id", id}});
  return database.query(
      "SELECT id FROM games WHERE tournament = :tournament AND id > :id ORDER BY id",
      {{":id", id}, {":tournament", tournament}});
}

}  // namespace

void insert_games(Database& database, const std::deque<GameRecord>& games) {
  if (!games.empty()) make_room_for(database, games);
  for (const GameRecord& game : games) insert_game(database, game);
}

std::int64_t SqliteStore::last_game_id() { return highest_id(database()); }

std::optional<GameRecord> SqliteStore::game(std::int64_t id) {
  std::optional<GameRecord> found;
  skip_if_bad(log_, "games", id, [&] { found = select_game(database(), id); });
  return found;
}

std::vector<GameRecord> SqliteStore::games_of(Rows ids, std::size_t most) {
  std::vector<GameRecord> games;
  while (games.size() < most && ids.next()) {
    if (auto found = game(ids.number("id"))) games.push_back(std::move(*found));
  }
  return games;
}

std::vector<GameRecord> SqliteStore::games_before(std::int64_t id, const GameFilter& filter) {
  return games_of(select_ids_before(database(), id, filter), max_listed);
}

std::vector<GameRecord> SqliteStore::games_after(std::int64_t id,
                                                 std::optional<TournamentId> tournament) {
  return games_of(select_ids_after(database(), id, tournament), games_in_a_page);
}

std::vector<message::Tally> SqliteStore::tallies(const std::string& name) {
  Rows row = database().query(
      "SELECT * FROM tallies WHERE player_key = :key ORDER BY games DESC, opponent_key LIMIT :most",
      {{":key", fold_case(name)}, {":most", max_listed}});
  std::vector<message::Tally> tallies;
  while (row.next()) tallies.push_back({outcomes_in(row), printable(row.text("opponent"))});
  return tallies;
}

Outcomes SqliteStore::tally(const std::string& name, const std::string& opponent) {
  Rows row =
      database().query("SELECT * FROM tallies WHERE player_key = :key AND opponent_key = :against",
                       {{":key", fold_case(name)}, {":against", fold_case(opponent)}});
  return row.next() ? outcomes_in(row) : Outcomes{};
}

/// It steps from one key to the next, as a player may have any number of opponents. How a name is
/// spelled stands in the opponent's row.
std::vector<std::string> SqliteStore::names(const std::string& prefix) {
  const std::string start = fold_case(prefix);
  std::vector<std::string> found;
  for (std::string from = start; found.size() < names_suggested;) {
    Rows row = database().query(R"(
        SELECT own.player_key, other.opponent FROM tallies AS own CROSS JOIN tallies AS other
          ON other.player_key = own.opponent_key AND other.opponent_key = own.player_key
        WHERE own.player_key >= :from ORDER BY own.player_key LIMIT 1)",
                                {{":from", from}});
    if (!row.next() || !row.text("player_key").starts_with(start)) break;
    found.push_back(printable(row.text("opponent")));
    from = row.text("player_key") + '\x01';
  }
  return found;
}

std::int64_t SqliteStore::edits() { return database().number("SELECT count FROM edits"); }

void SqliteStore::for_each_rated_game_after(std::int64_t id,
                                            const std::function<void(const RatedGame&)>& action) {
  Rows row = database().query(R"(
      SELECT id, ended_at, board, o_key, x_key, o, x, winner FROM games
      WHERE id > :id AND counted AND NOT helped AND NOT hot_seat ORDER BY id)",
                              {{":id", id}});
  while (row.next()) {
    action({.id = row.number_at(0),
            .ended_at = row.number_at(1),
            .board = row.text_at(2),
            .keys = {row.text_at(3), row.text_at(4)},
            .names = {row.text_at(5), row.text_at(6)},
            .winner = parse_word<Mark>(row.text_at(7))});
  }
}

std::vector<Seconds> SqliteStore::game_lengths(Rules board) {
  Rows row = database().query(R"(
      SELECT min(seconds, 86400) AS seconds FROM games INDEXED BY games_between_people
      WHERE board = :board AND games.seconds >= 5 AND counted AND NOT hot_seat
        AND o NOT GLOB 'Computer (*' AND x NOT GLOB 'Computer (*'
      ORDER BY id DESC LIMIT :most)",
                              {{":board", board}, {":most", most_games_for_an_estimate}});
  std::vector<Seconds> lengths;
  while (row.next()) lengths.emplace_back(row.number("seconds"));
  return lengths;
}

std::vector<Cell> moves_in(const Rows& row, Rules board) {
  return row.parsed("moves", [board](std::string_view cells) {
    return parse_cell_names(cells, ' ', board.columns(), board.rows());
  });
}

Result result_in(const Rows& row) {
  return {.winner = parse_word<Mark>(row.text("winner")), .by = row.word<Ending>("ending")};
}

}  // namespace tictactoe::server
