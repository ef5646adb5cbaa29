#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "common/asio/names.hpp"
#include "server/core/core.hpp"
#include "server/net/system_chance.hpp"
#include "server/store/sqlite_store.hpp"
#include "server/thinking/thinking_pool.hpp"

namespace tictactoe::server {

struct GameSettings {
  Limits limits;
  std::optional<std::uint64_t> seed;
  std::optional<DataSettings> data;
};

/// The core, joined to the real clock, the store and the threads that think. One timer serves all
/// of its deadlines. The io_context must not be run once this is gone.
class CoreRunner {
 public:
  /// Throws Failure if the data file is unfit.
  CoreRunner(asio::io_context& io, const GameSettings& settings, Log log);
  CoreRunner(const CoreRunner&) = delete;
  CoreRunner& operator=(const CoreRunner&) = delete;
  ~CoreRunner();

  // The events of Core, at the current time.
  ConnectionId connect(const std::shared_ptr<Transport>& transport, std::string address);
  std::size_t receive(ConnectionId id, std::string_view bytes);
  void end_of_input(ConnectionId id);
  void disconnect(ConnectionId id);
  void shut_down(bool for_good);

  /// Sends at once what receive() has held back until the ready handlers have run.
  void flush();

  /// For what is not an event.
  Core& core() { return core_; }

 private:
  struct Timer;

  void wake_for_next_deadline();

  SqliteStore store_;
  SystemChance chance_;
  ThinkingPool thinker_;
  Core core_;
  std::unique_ptr<Timer> timer_;
  Time wakes_at_ = never;
  bool flush_posted_ = false;
};

}  // namespace tictactoe::server
