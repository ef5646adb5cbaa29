#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "server/store/database.hpp"

namespace tictactoe::server {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Does the waiting for the disk, on a thread of its own. A commit only appends to SQLite's
/// write-ahead log, which survives a crash of the process. This syncs the log twice a second, and
/// whenever it has grown by 4 MB, copies it into the file and begins it anew.
class Checkpointer {
 public:
  /// `writer` is a connection to `path` that has written in WAL mode, and must outlive this.
  Checkpointer(const std::string& path, Database& writer);
  Checkpointer(const Checkpointer&) = delete;
  Checkpointer& operator=(const Checkpointer&) = delete;
  ~Checkpointer();

  /// To be called before each write, as a log that is always being written is never begun anew.
  /// False if the checkpoint that is under way has not ended in that time.
  bool wait_for_checkpoint(Milliseconds at_most);

  /// Also for a full disk, on which the log's own room can be used again.
  void ask_for_checkpoint();

 private:
  static int note_commit(void* self, sqlite3*, const char*, int pages_in_log);
  void run(const std::stop_token& stop);

  Database& writer_;
  Database copier_;
  OpenFile log_;
  int pages_in_log_ = 0;
  std::atomic<bool> is_unsynced_ = false;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool checkpoint_is_due_ = false;
  std::jthread thread_;  // last, so that it ends before the rest goes
};

}  // namespace tictactoe::server
