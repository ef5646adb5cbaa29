#include "server/store/sqlite_store.hpp"

#include <ctime>
#include <utility>

#include <fmt/format.h>

#include "common/base/errors.hpp"
#include "server/core/base/limits.hpp"
#include "server/store/game_rows.hpp"
#include "server/store/kept.hpp"
#include "server/store/room_rows.hpp"
#include "server/store/schema.hpp"
#include "server/store/tournament_rows.hpp"

namespace tictactoe::server {
namespace {

/// For a lock, and then not again until a write has worked.
constexpr Milliseconds longest_wait{400};

auto or_nothing(const auto& read) -> decltype(read()) try {
  return read();
} catch (const SqlError&) {
  return {};
}

Failure cannot_use(const DataSettings& settings, std::string_view cause) {
  return Failure{fmt::format("Cannot use the data file {}: {}.", settings.file.string(), cause)};
}

}  // namespace

SqliteStore::SqliteStore(const std::optional<DataSettings>& settings) try {
  if (!settings) {
    migrate(transient_.emplace(":memory:"));
    return;
  }
  path_ = settings->file;
  if (settings->use == FileUse::read) {
    transient_ = DataFile::to_read(settings->file);
  } else {
    file_ = std::make_unique<DataFile>(settings->file);
  }
  if (settings->use == FileUse::start_afresh) give_up_unfinished();
} catch (const std::filesystem::filesystem_error& error) {
  throw cannot_use(*settings, error.code().message());
} catch (const SqlError& error) {
  throw cannot_use(settings.value_or(DataSettings{"in memory"}), error.what());
}

std::int64_t SqliteStore::unix_time() const { return std::time(nullptr); }

Kept SqliteStore::load() { return lasts() ? select_kept(sql()) : Kept{}; }

std::expected<void, std::string> SqliteStore::commit(const auto& body) try {
  const auto wait = std::exchange(has_failed_, true) ? Milliseconds{} : longest_wait;
  std::unique_lock<std::timed_mutex> turn;
  if (file_) {
    turn = {file_->turn_to_write(), std::chrono::system_clock::now() + wait};
    if (!turn) throw SqlError{"the disk is too slow"};
  }
  sql().wait_for_locks(wait);
  sql().in_transaction(body);
  has_failed_ = false;
  return {};
} catch (const SqlError& error) {
  return std::unexpected{fmt::format("Cannot write to {}: {}.", path_, error.what())};
}

std::expected<void, std::string> SqliteStore::write(const Changes& changes) {
  return commit([&] {
    for (const auto& game : changes.games) insert_game(sql(), game);
    for (const RoomId id : changes.closed_rooms) {
      sql().run("DELETE FROM rooms WHERE id = ?", static_cast<std::int64_t>(id));
    }
    for (const auto& room : changes.rooms) write_room(sql(), room);
    for (const auto& tournament : changes.tournaments) {
      write_tournament(sql(), tournament);
      if (lasts()) write_entrants(sql(), tournament);
    }
    for (const auto& meeting : changes.meetings) write_meeting(sql(), meeting);
    if (!lasts()) forget_oldest();
  });
}

void SqliteStore::forget_oldest() {
  sql().run("DELETE FROM games WHERE id <= (SELECT max(id) FROM games) - ?",
            games_kept_without_file);
  sql().run(R"(
      DELETE FROM tournaments
      WHERE id <= (SELECT max(id) FROM tournaments) - ? AND status = 'finished')",
            games_kept_without_file);
}

void SqliteStore::give_up_unfinished() {
  if (!lasts()) return;
  // Should this fail, the next start waits for their people, and then gives them up.
  std::ignore = commit([&] {
    sql().script(R"(
        DELETE FROM rooms;
        UPDATE entrants SET token = NULL WHERE token NOT NULL;
        UPDATE tournaments
          SET status = 'finished', cancelled = 1, organiser = NULL, organiser_token = NULL
          WHERE status != 'finished')");
  });
}

std::optional<GameRecord> SqliteStore::game(std::int64_t id) {
  return or_nothing([&] { return select_game(sql(), id); });
}

std::vector<GameRecord> SqliteStore::games_before(std::int64_t id, const GameFilter& filter) {
  return or_nothing([&] { return select_games_before(sql(), id, filter); });
}

std::optional<std::vector<GameRecord>> SqliteStore::games_after(
    std::int64_t id, std::optional<TournamentId> tournament) {
  return or_nothing([&] { return std::optional{select_games_after(sql(), id, tournament)}; });
}

std::vector<message::Tally> SqliteStore::tallies(const std::string& name) {
  return or_nothing([&] { return select_tallies(sql(), name); });
}

Outcomes SqliteStore::tally(const std::string& name, const std::string& opponent) {
  return or_nothing([&] { return select_tally(sql(), name, opponent); });
}

}  // namespace tictactoe::server
