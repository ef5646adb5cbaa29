#include "server/store/checkpointer.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <utility>

#include "server/core/archive/store.hpp"
#include "server/store/schema.hpp"

namespace tictactoe::server {
namespace {

/// What a power cut may cost.
constexpr Milliseconds time_between_syncs{500};

constexpr int pages_between_checkpoints = 1024;

/// Enough for one of our own reads. While another program holds one, the log has to grow.
constexpr int milliseconds_for_readers = 20;

}  // namespace

Checkpointer::Checkpointer(const std::string& path, Database& writer)
    : writer_{writer}, copier_{path}, log_{std::fopen((path + "-wal").c_str(), "re"), std::fclose} {
  if (!log_) throw StoreError{"its write-ahead log cannot be opened"};
  copier_.exec("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 5000000");
  copier_.setBusyTimeout(milliseconds_for_readers);
  sqlite3_wal_hook(writer_.getHandle(), note_commit, this);  // in place of its own checkpoints
  thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
}

Checkpointer::~Checkpointer() { sqlite3_wal_hook(writer_.getHandle(), nullptr, nullptr); }

bool Checkpointer::wait_for_checkpoint(Milliseconds at_most) {
  std::unique_lock lock{mutex_};
  return changed_.wait_for(lock, at_most, [this] { return !checkpoint_is_due_; });
}

void Checkpointer::ask_for_checkpoint() {
  const std::scoped_lock lock{mutex_};
  checkpoint_is_due_ = true;
  changed_.notify_all();
}

int Checkpointer::note_commit(void* self, sqlite3*, const char*, int pages_in_log) {
  auto& checkpointer = *static_cast<Checkpointer*>(self);
  checkpointer.is_unsynced_ = true;
  const int before = std::exchange(checkpointer.pages_in_log_, pages_in_log);
  const int grown_from = pages_in_log < before ? 0 : before;
  if (pages_in_log / pages_between_checkpoints > grown_from / pages_between_checkpoints) {
    checkpointer.ask_for_checkpoint();
  }
  return SQLITE_OK;
}

void Checkpointer::run(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  for (bool is_last = false; !is_last;) {
    const bool is_due =
        changed_.wait_for(lock, stop, time_between_syncs, [this] { return checkpoint_is_due_; });
    is_last = stop.stop_requested();
    lock.unlock();
    // A checkpoint syncs the log too, but not while another program's read holds it back.
    if (is_unsynced_.exchange(false)) fdatasync(fileno(log_.get()));
    // The write that begins the log anew waits for the disk, so it is made here. If this fails, the
    // writer meets the same trouble, and reports it.
    if (is_due) copier_.tryExec("PRAGMA wal_checkpoint(RESTART); " + format_stamp());
    lock.lock();
    if (is_due) checkpoint_is_due_ = false;
    changed_.notify_all();
  }
}

}  // namespace tictactoe::server
