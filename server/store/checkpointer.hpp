#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "server/store/sql.hpp"

namespace tictactoe::server {

/// Syncs SQLite's log and copies it into the file, on a thread of its own. The writer only appends
/// to the log, which survives a crash of the process, and waits only while a long log is begun
/// anew.
class Checkpointer {
 public:
  /// `writer` is a connection to `path` in WAL mode, and must outlive this.
  Checkpointer(const std::string& path, Sql& writer);
  Checkpointer(const Checkpointer&) = delete;
  Checkpointer& operator=(const Checkpointer&) = delete;
  ~Checkpointer();

  /// To be held while writing. This thread takes it only to begin the log anew.
  std::timed_mutex& turn_to_write() { return turn_to_write_; }

 private:
  static int note_commit(void* self, sqlite3*, const char*, int pages_in_log);

  void run(const std::stop_token& stop);
  void copy_log();
  void restart_log();

  Sql& writer_;
  Sql copier_;
  Sql reader_;
  std::optional<Rows> pin_;
  std::atomic<int> pages_in_log_ = 0;
  std::timed_mutex turn_to_write_;
  std::jthread thread_;  // last, so that it ends before the rest goes
};

}  // namespace tictactoe::server
