#pragma once

#include <sqlite3.h>

#include <string>
#include <utility>

#include "server/store/database.hpp"
#include "server/store/sqlite_store.hpp"

namespace tictactoe::test {

enum class Storage { in_memory, as_in_a_file };

/// No std::exception, as the core must not be able to catch it.
struct Crash {};

/// The real store without a disk. It can pass for a file, as it outlives any core that it is given
/// to.
struct TestStore final : server::SqliteStore {
  explicit TestStore(
      Storage storage = Storage::in_memory, server::Log log = [](auto, auto) {})
      : SqliteStore{std::nullopt, std::move(log)}, storage{storage} {}

  bool is_durable() const override { return storage == Storage::as_in_a_file; }
  std::int64_t unix_time() const override { return date.count(); }

  void write(const server::Changes& changes) override {
    if (crashes) throw Crash{};
    ++writes;
    if (is_full) throw server::StoreError{"The disk is full."};
    SqliteStore::write(changes);
  }

  /// As another program would, for which foreign keys are off unless it asks for them.
  void edit(const std::string& sql) {
    database().exec("PRAGMA foreign_keys = OFF; " + sql + "; PRAGMA foreign_keys = ON");
  }

  /// Meanwhile each statement fails, as on a disk that gives errors.
  void set_broken(bool is_broken) {
    sqlite3_progress_handler(
        database().getHandle(), is_broken ? 1 : 0, [](void*) { return 1; }, nullptr);
  }

  Storage storage;
  Seconds date{1'800'000'000};
  bool is_full = false;
  bool crashes = false;  // the process, in the middle of a write
  int writes = 0;
};

}  // namespace tictactoe::test
