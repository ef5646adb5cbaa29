#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <random>
#include <string>

#include "common/asio/names.hpp"
#include "server/core/core.hpp"
#include "server/store/sqlite_store.hpp"
#include "server/thinking/search_pool.hpp"

namespace tictactoe::server {

struct GameSettings {
  Limits limits;
  std::optional<std::uint64_t> seed;
  std::optional<DataSettings> data;
};

/// A seed makes the game's draws repeatable. Tokens always come from the system.
class SystemChance final : public Chance {
 public:
  explicit SystemChance(std::optional<std::uint64_t> seed);

  Mark first_turn() override { return both_marks[pick(both_marks.size())]; }
  std::size_t pick(std::size_t count) override;
  std::string token() override;

 private:
  std::mt19937_64 engine_;
};

/// The core, joined to the real clock, the store and the search pool. One timer serves all of its
/// deadlines. The io_context must not be run once this is gone.
class CoreRunner {
 public:
  /// Throws Failure if the data file is unfit.
  CoreRunner(asio::io_context& io, const GameSettings& settings, const Log& log);
  CoreRunner(const CoreRunner&) = delete;
  CoreRunner& operator=(const CoreRunner&) = delete;
  ~CoreRunner();

  /// To be called when a handler has thrown, which has ended only that handler's connection. The
  /// io_context can then be run again.
  void recover_from(const std::exception& error);

  // The events of Core, at the current time.
  ConnectionId connect(const std::shared_ptr<Transport>& transport, std::string address);
  Receipt receive(ConnectionId id, std::string_view bytes);
  void end_of_input(ConnectionId id);
  void disconnect(ConnectionId id);
  void put_to_sleep(std::string_view token);
  std::optional<std::string> shut_down(bool for_good);

  /// Sends at once what receive() has held back until the ready handlers have run.
  void flush();

  // For what is not an event.
  Core& core() { return core_; }
  Chance& chance() { return chance_; }
  const Log& log() const { return log_; }

 private:
  struct Timer;

  void post_flush();
  void wake_for_next_deadline();

  Log log_;
  SqliteStore store_;
  SystemChance chance_;
  SearchPool searcher_;
  Core core_;
  std::unique_ptr<Timer> timer_;
  Time wakes_at_ = never;
  bool flush_posted_ = false;
};

}  // namespace tictactoe::server
