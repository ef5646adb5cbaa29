#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "common/asio/names.hpp"
#include "server/core/hub.hpp"
#include "server/net/system_chance.hpp"

namespace tictactoe::server {

struct GameSettings {
  Limits limits;
  std::optional<std::uint64_t> seed;
};

/// The hub, joined to the real clock. One timer serves all of its deadlines.
/// The io_context must not be run once this is gone.
class Switchboard {
 public:
  Switchboard(asio::io_context& io, const GameSettings& settings, Log log);
  Switchboard(const Switchboard&) = delete;
  Switchboard& operator=(const Switchboard&) = delete;
  ~Switchboard();

  // The events of Hub, at the current time.
  Arrival admit(std::string address) { return hub_.admit(std::move(address)); }
  ConnectionId connect(const std::shared_ptr<Link>& link, Arrival arrival);
  std::size_t receive(ConnectionId id, std::string_view bytes);
  void end_of_input(ConnectionId id);
  void disconnect(ConnectionId id);
  void shut_down();

  /// Sends at once what receive() has held back until the ready handlers have run.
  void flush();

  std::size_t waiting_rooms() const { return hub_.waiting_rooms(); }
  const Limits& limits() const { return hub_.limits(); }

 private:
  struct Timer;

  void wake_for_next_deadline();

  SystemChance chance_;
  Hub hub_;
  std::unique_ptr<Timer> timer_;
  Time wakes_at_ = never;
  bool flush_posted_ = false;
};

}  // namespace tictactoe::server
