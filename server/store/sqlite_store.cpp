#include "server/store/sqlite_store.hpp"

#include <sqlite3.h>

#include <ctime>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/base/take_front.hpp"
#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"
#include "server/store/data_file.hpp"
#include "server/store/schema.hpp"

namespace tictactoe::server {
namespace {

/// For a lock or a checkpoint, and then not again until a write has worked.
constexpr Milliseconds longest_wait{400};

/// Reads what a server starts from, and sees to it that no person or name is in two places.
class Loader {
 public:
  Loader(Database& database, const Log& log) : database_{database}, log_{log} {}

  Snapshot load() {
    read_each("players", "SELECT * FROM players", &Loader::read_player);
    read_each("tournaments", "SELECT id FROM tournaments WHERE status != 'finished'",
              &Loader::read_unfinished);
    read_each("rooms", "SELECT * FROM rooms ORDER BY id", &Loader::read_room);
    read_each("tournaments",
              "SELECT id FROM tournaments WHERE status = 'finished' ORDER BY id DESC LIMIT 50",
              &Loader::read_finished);
    for (const auto& [id, player] : players_) {
      const bool is_held =
          seated_.contains(id) || entered_.contains(id) || organisers_.contains(id);
      if (is_held) snapshot_.players.push_back(player);
    }
    snapshot_.last_player = PlayerId{database_.number("SELECT max(id) FROM players")};
    snapshot_.last_room = RoomId{database_.number("SELECT max(id) FROM rooms")};
    return std::move(snapshot_);
  }

 private:
  void read_each(std::string_view table, const char* sql, void (Loader::*read)(const Rows&)) {
    for (Rows row = database_.query(sql); row.next();) {
      skip_if_bad(log_, table, row.number("id", {INT64_MIN}), [&] { (this->*read)(row); });
    }
  }

  void read_player(const Rows& row) {
    const auto id = row.number<PlayerId>("id");
    players_[id] = {id, row.parsed("name", RecordedName::parse).str(),
                    printable(row.text("token"))};
  }

  void read_unfinished(const Rows& row) {
    Tournament tournament = select_tournament(database_, row.number<TournamentId>("id"));
    std::set<PlayerId> people;
    for (const Entrant& entrant : tournament.entrants) {
      if (!entrant.player) continue;
      Rows::require(is_free(*entrant.player, entered_) && people.insert(*entrant.player).second,
                    "entrants");
    }
    const auto& organiser = tournament.organiser;
    Rows::require(!organiser || is_free(*organiser, organisers_), "organiser");
    entered_.merge(people);
    if (organiser) organisers_.insert(*organiser);
    snapshot_.tournaments.push_back(std::move(tournament));
  }

  void read_room(const Rows& row) {
    RoomRecord room = room_in(row, snapshot_.tournaments);
    std::set<PlayerId> people;
    for (const Mark mark : both_marks) {
      const auto* person = std::get_if<PlayerId>(&room.match.seats[mark]);
      if (!person) continue;
      Rows::require(is_free(*person, seated_) && (room.fixture || !entered_.contains(*person)),
                    "players");
      people.insert(*person);
    }
    Rows::require(room_names_.insert(room.name.str()).second, "name");
    seated_.merge(people);
    snapshot_.rooms.push_back(std::move(room));
  }

  void read_finished(const Rows& row) {
    const auto id = row.number<TournamentId>("id");
    snapshot_.last_finished.emplace_back(id, heading_of(select_tournament(database_, id)));
  }

  bool is_free(PlayerId player, const std::set<PlayerId>& taken) const {
    return players_.contains(player) && !taken.contains(player);
  }

  Database& database_;
  const Log& log_;
  Snapshot snapshot_;
  std::map<PlayerId, PlayerRecord> players_;
  std::set<PlayerId> seated_;
  std::set<PlayerId> entered_;
  std::set<PlayerId> organisers_;
  std::set<std::string> room_names_;
};

}  // namespace

SqliteStore::SqliteStore(const std::optional<DataSettings>& settings, Log log)
    : log_{std::move(log)} {
  if (!settings) {
    own_database_ = std::make_unique<Database>(":memory:");
    migrate(*own_database_, log_);
    // No write to memory fails halfway, and a journal would add a fifth to the cost of each.
    own_database_->exec("PRAGMA foreign_keys = ON; PRAGMA journal_mode = OFF");
  } else if (settings->use == FileUse::read_only) {
    own_database_ = open_to_read(settings->file);
  } else {
    file_ = std::make_unique<DataFile>(settings->file, log_);
  }
  if (settings) path_ = printable(settings->file.string());
  database_ = file_ ? &file_->database() : own_database_.get();
}

SqliteStore::~SqliteStore() = default;

std::int64_t SqliteStore::unix_time() const { return std::time(nullptr); }

Snapshot SqliteStore::load() {
  if (!is_durable()) return {};
  database().run(R"(
        DELETE FROM players WHERE NOT EXISTS (
          SELECT 1 FROM rooms WHERE o_player = players.id UNION ALL
          SELECT 1 FROM rooms WHERE x_player = players.id UNION ALL
          SELECT 1 FROM entrants WHERE player = players.id UNION ALL
          SELECT 1 FROM tournaments WHERE organiser = players.id))");
  return Loader{database(), log_}.load();
}

void SqliteStore::write(const Changes& changes) try {
  const auto wait = std::exchange(has_failed_, true) ? Milliseconds{} : longest_wait;
  if (file_ && !file_->checkpointer().wait_for_checkpoint(wait)) {
    throw StoreError{"the disk is too slow"};
  }
  sqlite3_busy_timeout(database().getHandle(), static_cast<int>(wait.count()));
  database().run("BEGIN IMMEDIATE");  // SQLite::Transaction would parse this anew for each move
  write_all(changes);
  if (!is_durable()) limit_memory(changes);
  database().run("COMMIT");
  has_failed_ = false;
} catch (const std::exception& error) {
  database().tryExec("ROLLBACK");
  if (file_ && error.what() == std::string_view{sqlite3_errstr(SQLITE_FULL)})
    file_->checkpointer().ask_for_checkpoint();
  throw StoreError{fmt::format("Cannot write to {}: {}.", path_, error.what())};
}

/// What is referred to is written first, and deleted last.
void SqliteStore::write_all(const Changes& changes) {
  for (const auto& [id, player] : changes.players) {
    if (!player) continue;
    skip_if_bad(log_, "players", id, [&] {
      database().run(R"(
          INSERT INTO players (id, name, token) VALUES (:id, :name, :token)
          ON CONFLICT (id) DO UPDATE SET name = :name)",
                     {{":id", id}, {":name", player->name}, {":token", player->token}});
    });
  }
  for (const auto& [id, tournament] : changes.tournaments) {
    skip_if_bad(log_, "tournaments", id, [&] { write_tournament(database(), tournament); });
  }
  for (const auto& [key, meeting] : changes.meetings) {
    skip_if_bad(log_, "tournaments", key.first,
                [&] { write_meeting(database(), key.first, key.second, meeting); });
  }
  insert_games(database(), changes.games);
  for (const auto& [id, room] : changes.rooms) {
    skip_if_bad(log_, "rooms", id, [&] {
      room ? write_room(database(), *room)
           : database().run("DELETE FROM rooms WHERE id = :id", {{":id", id}});
    });
  }
  for (const auto& [id, player] : changes.players) {
    if (player) continue;
    skip_if_bad(log_, "players", id,
                [&] { database().run("DELETE FROM players WHERE id = :id", {{":id", id}}); });
  }
}

void SqliteStore::limit_memory(const Changes& changes) {
  for (const GameRecord& game : changes.games) {
    auto& ids = game.counts_in_tally() ? counted_ids_ : uncounted_ids_;
    ids.push_back(game.id);
    if (ids.size() <= max_games_in_memory) continue;
    database().run("DELETE FROM games WHERE id = :id", {{":id", take_front(ids)}});
  }
  if (changes.tournaments.empty()) return;
  database().run(R"(
      DELETE FROM tournaments WHERE id IN (
        SELECT id FROM tournaments WHERE status = 'finished' ORDER BY id DESC LIMIT -1 OFFSET :most))",
                 {{":most", max_tables_in_memory}});
}

}  // namespace tictactoe::server
