#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "common/asio/names.hpp"
#include "server/core/core.hpp"
#include "server/net/system_chance.hpp"
#include "server/thinking/thinking_pool.hpp"

namespace tictactoe::server {

struct GameSettings {
  Limits limits;
  std::optional<std::uint64_t> seed;
};

/// The core, joined to the real clock and to the threads that think. One timer serves all of its
/// deadlines. The io_context must not be run once this is gone.
class CoreRunner {
 public:
  CoreRunner(asio::io_context& io, const GameSettings& settings, Log log);
  CoreRunner(const CoreRunner&) = delete;
  CoreRunner& operator=(const CoreRunner&) = delete;
  ~CoreRunner();

  // The events of Core, at the current time.
  ConnectionId connect(const std::shared_ptr<Transport>& transport, std::string address);
  std::size_t receive(ConnectionId id, std::string_view bytes);
  void end_of_input(ConnectionId id);
  void disconnect(ConnectionId id);
  void shut_down();

  /// Sends at once what receive() has held back until the ready handlers have run.
  void flush();

  const Lobby& lobby() const { return core_.lobby(); }
  const Limits& limits() const { return core_.limits(); }
  void set_limits(const Limits& limits) { core_.set_limits(limits); }

 private:
  struct Timer;

  void wake_for_next_deadline();

  SystemChance chance_;
  ThinkingPool thinker_;
  Core core_;
  std::unique_ptr<Timer> timer_;
  Time wakes_at_ = never;
  bool flush_posted_ = false;
};

}  // namespace tictactoe::server
