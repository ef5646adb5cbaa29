#pragma once

#include <exception>

#include "server/store/sqlite_store.hpp"

namespace tictactoe::test {

enum class Keeping { in_memory, as_in_a_file };

struct Crash : std::exception {};

/// The real store without a disk. It can pass for a file, as it outlives any core that it is given
/// to.
struct TestStore final : server::SqliteStore {
  explicit TestStore(Keeping keeping = Keeping::in_memory)
      : SqliteStore{std::nullopt}, keeping{keeping} {}

  bool lasts() const override { return keeping == Keeping::as_in_a_file; }
  std::int64_t unix_time() const override { return 1'800'000'000; }

  std::expected<void, std::string> write(const server::Changes& changes) override {
    if (crashes) throw Crash{};
    ++writes;
    if (is_full) return std::unexpected{"The disk is full."};
    return SqliteStore::write(changes);
  }

  Keeping keeping;
  bool is_full = false;
  bool crashes = false;  // the process, in the middle of a write
  int writes = 0;
};

}  // namespace tictactoe::test
