#include "server/store/checkpointer.hpp"

#include <sqlite3.h>

#include <condition_variable>

#include "server/store/schema.hpp"

namespace tictactoe::server {
namespace {

/// What a power cut may cost.
constexpr Seconds time_between_copies{1};

constexpr int pages_in_a_long_log = 4096;

/// Each copy is shorter than the one before, as it has only what was written during that.
constexpr int copies_to_catch_up = 3;

}  // namespace

Checkpointer::Checkpointer(const std::string& path, Sql& writer)
    : writer_{writer}, copier_{path}, reader_{path} {
  copier_.script("PRAGMA synchronous = NORMAL");
  // In place of the writer's own checkpoints.
  sqlite3_wal_hook(writer_.handle(), note_commit, this);
  thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
}

Checkpointer::~Checkpointer() { sqlite3_wal_hook(writer_.handle(), nullptr, nullptr); }

int Checkpointer::note_commit(void* self, sqlite3*, const char*, int pages_in_log) {
  static_cast<Checkpointer*>(self)->pages_in_log_ = pages_in_log;
  return SQLITE_OK;
}

void Checkpointer::run(const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable_any sleep;
  std::unique_lock lock{mutex};
  while (!sleep.wait_for(lock, stop, time_between_copies, [&] { return stop.stop_requested(); })) {
    const int pages = pages_in_log_.exchange(0);
    try {
      if (pages > 0) copy_log();
      if (pages >= pages_in_a_long_log) restart_log();
    } catch (const SqlError&) {
      pages_in_log_ = pages;  // for another try; the writer meets the same trouble, and reports it
    }
  }
}

void Checkpointer::copy_log() {
  // A writer that finds the log all copied begins it anew, with an fsync. A reader prevents that.
  pin_.reset();
  pin_ = reader_.query("SELECT name FROM sqlite_schema");
  pin_->next();
  copier_.run("PRAGMA wal_checkpoint(PASSIVE)");
}

void Checkpointer::restart_log() {
  for (int copy = 0; copy < copies_to_catch_up && pages_in_log_.exchange(0) > 0; ++copy) copy_log();
  const std::scoped_lock turn{turn_to_write_};
  pin_.reset();
  copier_.run("PRAGMA wal_checkpoint(PASSIVE)");
  touch(copier_);  // the next write begins the log anew, and waits for the disk
}

}  // namespace tictactoe::server
