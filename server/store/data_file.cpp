#include "server/store/data_file.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <span>
#include <system_error>
#include <thread>
#include <tuple>
#include <vector>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/core/archive/store.hpp"
#include "server/store/schema.hpp"

namespace tictactoe::server {
namespace {

namespace fs = std::filesystem;

/// What SQLite keeps beside a file. Any of these would be applied to another file of that name.
constexpr std::array companions{"-wal", "-shm", "-journal"};

constexpr auto old_format_suffix = ".format-1";
constexpr auto replaced_suffix = ".replaced";

/// Checking takes about a second for each 200 MB. In a larger file, damage shows when it is read.
constexpr std::uintmax_t most_checked_at_start = std::uintmax_t{64} << 20;

fs::path beside(const fs::path& file, std::string_view suffix) {
  return fs::weakly_canonical(fs::absolute(file)) += suffix;
}

std::string cannot_use(const fs::path& file, std::string_view cause) {
  return fmt::format("Cannot use the data file {}: {}.", printable(file.string()), cause);
}

/// Turns whatever goes wrong in `work` into a Failure that names the file.
auto with_file(const fs::path& file, const auto& work) try {
  return work();
} catch (const Failure&) {
  throw;
} catch (const std::system_error& error) {
  throw Failure{cannot_use(file, error.code().message())};
} catch (const std::runtime_error& error) {
  throw Failure{cannot_use(file, error.what())};
}

/// Makes it, private, if it is missing.
OpenFile open_or_make(const fs::path& path, const fs::path& data_file) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) {
    const std::error_code error{errno, std::generic_category()};
    if (fs::exists(data_file)) throw std::system_error{error};
    throw FileUnavailable{cannot_use(data_file, error.message())};
  }
  return {fdopen(descriptor, "r"), std::fclose};
}

/// What root makes in a service's folder, as with sudo, must stay usable for that service.
void give_to_owner_of_folder(const fs::path& made) {
  struct stat folder{};
  if (geteuid() == 0 && stat(made.parent_path().c_str(), &folder) == 0) {
    std::ignore = lchown(made.c_str(), folder.st_uid, folder.st_gid);
  }
}

/// The lock is a file of its own, because on NFS one on the database would lock SQLite out.
OpenFile lock(const fs::path& file) {
  OpenFile held = open_or_make(beside(file, "-lock"), file);
  if (flock(fileno(held.get()), LOCK_EX | LOCK_NB) != 0) {
    throw FileUnavailable{cannot_use(file, "another server is using it")};
  }
  give_to_owner_of_folder(beside(file, "-lock"));
  return held;
}

/// SQLite's last connection copies a log that it finds into the file, whoever owns that.
void leave_log_alone(Database& database, bool leave) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave ? 1 : 0, nullptr);
}

/// By its whole path, so that no name has a special meaning, as `:memory:` has.
std::unique_ptr<Database> connect(const fs::path& file) {
  const fs::path whole = fs::canonical(file);
  if (!fs::is_regular_file(whole)) throw StoreError{"it is not a plain file"};
  auto database = std::make_unique<Database>(whole);
  leave_log_alone(*database, fs::exists(beside(file, "-wal")));
  return database;
}

void require_games(Database& database) {
  if (format_of(database) == 0) throw StoreError{"it is empty"};
}

void require_whole(Database& database) {
  if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    throw StoreError{"it is damaged"};
  }
}

void remove_with_companions(const fs::path& file) {
  for (const char* suffix : companions) fs::remove(beside(file, suffix));
  fs::remove(beside(file, ""));
}

/// Gives `copy` its name only once it is whole and on the disk.
void write_copy(Database& source, const fs::path& copy) {
  const fs::path partial = beside(copy, ".partial");
  remove_with_companions(partial);
  try {
    open_or_make(partial, copy);
    Database target{partial};
    if (SQLite::Backup{target, source}.executeStep() != SQLITE_DONE) {
      throw StoreError{"another program has locked it"};
    }
    target.exec("PRAGMA journal_mode = DELETE");  // so that the copy is a single file
  } catch (...) {
    remove_with_companions(partial);
    throw;
  }
  for (const char* suffix : companions) fs::remove(beside(copy, suffix));
  fs::rename(partial, beside(copy, ""));
}

/// Such as `games.db.replaced`, or else `games.db.replaced-2`.
fs::path free_name_beside(const fs::path& file, std::string_view suffix) {
  fs::path name = beside(file, suffix);
  for (int n = 2; fs::exists(name) || fs::exists(beside(name, "-wal")); ++n)
    name = beside(file, fmt::format("{}-{}", suffix, n));
  return name;
}

void keep_private(const fs::path& file) {
  for (const char* suffix : {"", "-wal", "-shm"}) {
    std::error_code not_ours;  // a file that another user has shared with us stays as it is
    fs::permissions(beside(file, suffix), fs::perms::group_all | fs::perms::others_all,
                    fs::perm_options::remove, not_ours);
  }
}

/// Takes the write-ahead log into the file. That works only for the last connection, so it also
/// finds a server of release 2, which has no lock file.
void require_single_file(Database& database) {
  leave_log_alone(database, false);
  if (database.tryExec("PRAGMA journal_mode = DELETE") == SQLITE_BUSY) {
    throw StoreError{"another program has it open"};
  }
}

void convert(Database& database, const fs::path& file, const Log& log) {
  require_single_file(database);
  const fs::path copy = free_name_beside(file, old_format_suffix);
  write_copy(database, copy);
  try {
    migrate(database, log);
  } catch (...) {
    fs::remove(copy);  // the file is as it was, and the next try would make another copy
    throw;
  }
  log(LogLevel::info, fmt::format("The data file is now in format {}. The old one is kept as {}",
                                  current_format, printable(copy.string())));
}

std::string free_player_name(Database& database) {
  for (int n = 1;; ++n) {
    std::string name = fmt::format("Player {}", n);
    const auto is_taken = database.number(R"(
        SELECT EXISTS (SELECT * FROM games WHERE o_key = :key OR x_key = :key) OR :key IN (
          SELECT lower(name) FROM players UNION ALL SELECT lower(name) FROM entrants UNION ALL
          SELECT lower(name) FROM removals UNION ALL
          SELECT lower(o) FROM rooms UNION ALL SELECT lower(x) FROM rooms))",
                                          {{":key", fold_case(name)}});
    if (!is_taken) return name;
  }
}

constexpr std::array renames{
    "UPDATE games SET o = :new, o_folded = NULL WHERE o_key = :key",
    "UPDATE games SET x = :new, x_folded = NULL WHERE x_key = :key",
    "UPDATE players SET name = :new WHERE fold_case(name) = :key",
    "UPDATE entrants SET name = :new, address = '' WHERE fold_case(name) = :key",
    "UPDATE removals SET name = :new WHERE fold_case(name) = :key",
    "UPDATE rooms SET o = :new WHERE fold_case(o) = :key",
    "UPDATE rooms SET x = :new WHERE fold_case(x) = :key"};

constexpr std::array renames_in_format_1{
    "UPDATE games SET o = :new, o_key = lower(:new) WHERE fold_case(o) = :key",
    "UPDATE games SET x = :new, x_key = lower(:new) WHERE fold_case(x) = :key",
    R"(UPDATE OR REPLACE tallies SET player_key = lower(:new) WHERE player_key IN
         (SELECT opponent_key FROM tallies WHERE fold_case(opponent) = :key))",
    R"(UPDATE OR REPLACE tallies SET opponent = :new, opponent_key = lower(:new)
         WHERE fold_case(opponent) = :key)",
    "UPDATE entrants SET name = :new WHERE fold_case(name) = :key",
    "UPDATE tournaments SET organiser = :new WHERE fold_case(organiser) = :key",
    "UPDATE rooms SET o_player = :new WHERE fold_case(o_player) = :key",
    "UPDATE rooms SET x_player = :new WHERE fold_case(x_player) = :key",
    "UPDATE rooms SET o = :new WHERE fold_case(o) = :key",
    "UPDATE rooms SET x = :new WHERE fold_case(x) = :key"};

/// Returns how many times the name was there, also as the second of two namesakes.
int replace_name(Database& database, std::span<const char* const> statements,
                 const std::string& old_name, const std::string& new_name) {
  int count = 0;
  for (const char* suffix : {"", " (2)"}) {
    for (const char* sql : statements) {
      database.run(sql, {{":new", new_name + suffix}, {":key", fold_case(old_name + suffix)}});
      count += database.getChanges();
    }
  }
  return count;
}

/// The copies that converting and restoring have left. Nobody asked for them, so nobody would
/// think of them.
std::vector<fs::path> copies_beside(const fs::path& file) {
  std::vector<fs::path> copies;
  for (const auto& entry : fs::directory_iterator{beside(file, "").parent_path()}) {
    const std::string path = entry.path().string();
    for (const char* suffix : {old_format_suffix, replaced_suffix}) {
      const std::string first = beside(file, suffix).string();
      if (path == first || (path.starts_with(first + "-") && is_digit(path.back()))) {
        copies.push_back(entry.path());
      }
    }
  }
  return copies;
}

int replace_name_in_copy(const fs::path& copy, const std::string& old_name,
                         const std::string& new_name) {
  const auto database = connect(copy);
  require_games(*database);
  require_whole(*database);
  require_single_file(*database);
  SQLite::Transaction transaction{*database};
  // A file that was replaced has gone its own way, and may have given the new name to another.
  const int count = format_of(*database) == 1
                        ? replace_name(*database, renames_in_format_1, old_name, new_name)
                        : replace_name(*database, renames, old_name, free_player_name(*database));
  transaction.commit();
  database->exec("VACUUM");
  return count;
}

}  // namespace

DataFile::DataFile(const fs::path& path, const Log& log) {
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file sizes is then like a full disk
  with_file(path, [&] {
    if (fs::exists(path)) format_of(*connect(path));  // so that no lock is left beside a stranger
    lock_ = lock(path);
    if (!fs::exists(path)) open_or_make(path, path);
    database_ = connect(path);
    const auto format = format_of(*database_);
    if (fs::file_size(path) <= most_checked_at_start) require_whole(*database_);
    keep_private(path);
    leave_log_alone(*database_, false);
    format == 1 ? convert(*database_, path, log) : migrate(*database_, log);
    database_->exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
    // A log that a crash has left is begun anew, and that first write is not left to a move.
    database_->tryExec("PRAGMA wal_checkpoint(PASSIVE)");
    database_->exec(format_stamp());
    checkpointer_.emplace(fs::canonical(path), *database_);
  });
}

DataFile::~DataFile() {
  checkpointer_.reset();
  // Closing does this too, but not while another program has the file open.
  database_->tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
}

fs::path first_unused(const fs::path& file, Milliseconds patience) {
  const auto is_in_use = [](const fs::path& one) {
    return with_file(one, [&] {
      const OpenFile held{std::fopen(beside(one, "-lock").c_str(), "re"), std::fclose};
      return held && flock(fileno(held.get()), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    });
  };
  for (const Time end = Clock::now() + patience; Clock::now() < end && is_in_use(file);) {
    std::this_thread::sleep_for(Milliseconds{20});  // flock cannot wait for a limited time
  }
  fs::path unused = file;
  for (int n = 2; is_in_use(unused); ++n) {
    unused.replace_filename(
        fmt::format("{}-{}{}", file.stem().string(), n, file.extension().string()));
  }
  return unused;
}

std::unique_ptr<Database> open_to_read(const fs::path& file) {
  return with_file(file, [&] {
    auto database = connect(file);
    require_games(*database);
    if (format_of(*database) != current_format) {
      auto converted = std::make_unique<Database>("");  // a temporary one
      SQLite::Backup{*converted, *database}.executeStep();
      migrate(*converted, [](LogLevel, std::string_view) {});
      database = std::move(converted);
    }
    database->exec("PRAGMA query_only = ON");
    return database;
  });
}

std::string back_up(const fs::path& file, const fs::path& copy) {
  const auto source = with_file(file, [&] {
    auto database = connect(file);
    require_games(*database);
    require_whole(*database);
    return database;
  });
  with_file(copy, [&] {
    // Only an earlier copy is overwritten: not a letter, and not a file that a server has used.
    if (fs::exists(copy)) {
      const auto earlier = connect(copy);
      format_of(*earlier);
      if (fs::equivalent(file, copy) ||
          earlier->execAndGet("PRAGMA journal_mode").getString() == "wal") {
        throw StoreError{"a server has used it, so delete it yourself or choose another name"};
      }
    }
    write_copy(*source, copy);
  });
  return fmt::format("Copied {} to {}\n", printable(file.string()), printable(copy.string()));
}

std::string restore(const fs::path& file, const fs::path& copy) {
  auto source = with_file(copy, [&] {
    auto database = connect(copy);
    require_games(*database);
    require_whole(*database);
    return database;
  });
  return with_file(file, [&] {
    const OpenFile held = lock(file);
    if (fs::exists(file)) require_single_file(*connect(file));
    const fs::path restored = beside(file, ".restored");
    write_copy(*source, restored);
    give_to_owner_of_folder(restored);
    source.reset();

    // One rename does it, so a crash leaves either the old file or the new one.
    auto report =
        fmt::format("Restored {} from {}\n", printable(file.string()), printable(copy.string()));
    const fs::path kept = free_name_beside(file, replaced_suffix);
    if (fs::exists(file)) {
      fs::create_hard_link(beside(file, ""), kept);
      report += fmt::format("What was there is kept as {}\n", printable(kept.string()));
    }
    for (const char* suffix : companions) {  // of a file that is damaged, or has been deleted
      if (fs::exists(beside(file, suffix))) fs::rename(beside(file, suffix), beside(kept, suffix));
    }
    fs::rename(restored, beside(file, ""));
    return report;
  });
}

std::string forget(const fs::path& file, const RecordedName& name, const Log& log) {
  return with_file(file, [&] {
    require_games(*connect(file));
    DataFile open_file{file, log};
    Database& database = open_file.database();
    SQLite::Transaction transaction{database, SQLite::TransactionBehavior::IMMEDIATE};
    const std::string new_name = free_player_name(database);
    int count = replace_name(database, renames, name.str(), new_name);
    for (const fs::path& copy : copies_beside(file)) {
      try {
        count += with_file(copy, [&] { return replace_name_in_copy(copy, name.str(), new_name); });
      } catch (const Failure& failure) {  // as the file that was replaced is often a damaged one
        log(LogLevel::warn,
            fmt::format("{} It may still hold the name, until you delete it.", failure.what()));
      }
    }
    if (count == 0) {
      throw Failure{fmt::format("Nobody in {} has that name.", printable(file.string()))};
    }
    transaction.commit();
    open_file.checkpointer().wait_for_checkpoint(std::chrono::minutes{10});
    database.exec("VACUUM");  // or the old text would stay in the file's free space
    return fmt::format("In {}, the name is now {}. Your backups still have the old one.\n",
                       printable(file.string()), new_name);
  });
}

}  // namespace tictactoe::server
