#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/base/file_use.hpp"
#include "server/core/archive/store.hpp"

namespace tictactoe::server {

class Database;
class DataFile;
class Rows;

struct DataSettings {
  std::filesystem::path file;
  FileUse use = FileUse::write;
};

/// The Store on SQLite, for a file and for memory alike. Its functions are defined beside the SQL
/// of their tables, in the three files of rows.
class SqliteStore : public Store {
 public:
  /// Without settings, in memory. Throws Failure, with the path and the cause.
  SqliteStore(const std::optional<DataSettings>& settings, Log log);
  ~SqliteStore() override;

  bool is_durable() const override { return file_ != nullptr; }
  std::int64_t unix_time() const override;
  Snapshot load() override;
  void write(const Changes& changes) override;
  std::int64_t last_game_id() override;
  TournamentId last_tournament_id() override;
  std::optional<GameRecord> game(std::int64_t id) override;
  std::vector<GameRecord> games_before(std::int64_t id, const GameFilter& filter) override;
  std::vector<GameRecord> games_after(std::int64_t id,
                                      std::optional<TournamentId> tournament) override;
  std::vector<message::Tally> tallies(const std::string& name) override;
  Outcomes tally(const std::string& name, const std::string& opponent) override;
  std::vector<std::string> names(const std::string& prefix) override;
  std::int64_t edits() override;
  void for_each_rated_game_after(std::int64_t id,
                                 const std::function<void(const RatedGame&)>& action) override;
  std::vector<Seconds> game_lengths(Rules board) override;
  std::optional<TournamentId> finished_tournament_named(const TournamentName& name) override;
  std::optional<Tournament> finished_tournament(TournamentId id) override;

 protected:
  Database& database() { return *database_; }

 private:
  void write_all(const Changes& changes);
  void limit_memory(const Changes& changes);
  std::vector<GameRecord> games_of(Rows ids, std::size_t most);

  std::string path_ = "memory";
  Log log_;
  std::unique_ptr<DataFile> file_;
  std::unique_ptr<Database> own_database_;  // else: the memory, or a file that is only read
  Database* database_ = nullptr;
  bool has_failed_ = false;

  /// Of the games in memory. Those that count in no tally are limited apart from the others, so
  /// that forfeits push no real game out.
  std::deque<std::int64_t> counted_ids_;
  std::deque<std::int64_t> uncounted_ids_;
};

// How the records are written and read. Those that read throw BadRow for one that makes no sense.
void insert_games(Database& database, const std::deque<GameRecord>& games);
std::vector<Cell> moves_in(const Rows& row, Rules board);
Result result_in(const Rows& row);
void write_room(Database& database, const RoomRecord& room);
RoomRecord room_in(const Rows& row, const std::vector<Tournament>& unfinished);
void write_tournament(Database& database, const Tournament& tournament);
void write_meeting(Database& database, TournamentId id, Pairing pair, const Meeting& meeting);
Tournament select_tournament(Database& database, TournamentId id);

}  // namespace tictactoe::server
