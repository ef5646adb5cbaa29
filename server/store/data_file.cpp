#include "server/store/data_file.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "server/store/kept.hpp"
#include "server/store/schema.hpp"

namespace tictactoe::server {
namespace {

namespace fs = std::filesystem;

constexpr Milliseconds wait_to_open{2000};

std::unique_ptr<std::FILE, int (*)(std::FILE*)> open_and_lock(const fs::path& path) {
  if (fs::exists(path) && !fs::is_regular_file(path)) throw SqlError{"it is not a plain file"};
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) throw SqlError{std::generic_category().message(errno)};
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{fdopen(descriptor, "r"), std::fclose};
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) throw SqlError{"another server is using it"};
  return file;
}

/// SQLite's last connection copies a log that it finds into the file, whoever owns that.
void leave_log_alone(Sql& sql, bool leave) {
  sqlite3_db_config(sql.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave ? 1 : 0, nullptr);
}

fs::path beside(const fs::path& path, const char* suffix) { return fs::canonical(path) += suffix; }

/// By its whole path, so that no name has a special meaning, as `:memory:` has.
Sql connect(const fs::path& path) {
  Sql sql{fs::canonical(path)};
  sql.wait_for_locks(wait_to_open);
  leave_log_alone(sql, fs::exists(beside(path, "-wal")));
  return sql;
}

void keep_private(const fs::path& path) {
  for (const char* suffix : {"", "-wal", "-shm"}) {
    std::error_code not_ours;  // a file that another user has shared with us stays as it is
    fs::permissions(beside(path, suffix), fs::perms::group_all | fs::perms::others_all,
                    fs::perm_options::remove, not_ours);
  }
}

}  // namespace

DataFile::DataFile(const fs::path& path) : lock_{open_and_lock(path)}, sql_{connect(path)} {
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file sizes is then like a full disk
  check(path);
  migrate(sql_);
  keep_private(path);
  leave_log_alone(sql_, false);
  sql_.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  touch(sql_);  // the first write to a log waits for the disk, so it is not left to a move
  checkpointer_.emplace(fs::canonical(path), sql_);
}

DataFile::~DataFile() {
  checkpointer_.reset();
  // Closing does this too, but not while another program has the file open.
  sqlite3_wal_checkpoint_v2(sql_.handle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
}

Sql DataFile::to_read(const fs::path& path) {
  Sql sql = connect(path);
  sql.script("PRAGMA query_only = ON");
  check_format(sql);
  return sql;
}

void DataFile::check(const fs::path& path) {
  sql_.run("PRAGMA schema_version");  // which takes back a first start that was cut short
  if (fs::is_empty(path)) return;
  check_format(sql_);
  if (sql_.number("SELECT quick_check != 'ok' FROM pragma_quick_check(1)") != 0) {
    throw SqlError{"it is damaged"};
  }
  select_kept(sql_);
}

}  // namespace tictactoe::server
