#pragma once

#include <cstdint>
#include <deque>
#include <memory>

#include <boost/asio/steady_timer.hpp>

#include "common/base/time.hpp"
#include "server/net/outbox.hpp"
#include "server/net/socket.hpp"

namespace tictactoe::server {

/// Bounds the sockets that serve no player, in time, in number and in unsent output. Past a
/// limit the oldest is closed, so clients that dawdle cannot keep out one that is prompt.
class TimedSockets {
 public:
  TimedSockets(asio::io_context& io, std::int64_t most, Seconds time)
      : most_{most}, time_{time}, timer_{io} {}

  /// The socket closes with its last owner, unless its time is over before that.
  void hold(const std::shared_ptr<Socket>& socket, std::size_t unsent_bytes = 0);

  /// Cancels the socket's operations, sends `last_bytes`, and closes. Closing with input unread
  /// would send a reset, which can destroy those bytes on their way. So input is read and thrown
  /// away until the client closes too, or the socket's time is over.
  void close_gently(Socket socket, Outbox last_bytes);

  bool empty() const;

 private:
  struct Held {
    std::weak_ptr<Socket> socket;
    std::size_t unsent_bytes;
    Time deadline;
  };

  void close_oldest();
  void wait_for_oldest();

  std::int64_t most_;
  Seconds time_;
  asio::steady_timer timer_;
  std::deque<Held> held_;  // oldest first
};

}  // namespace tictactoe::server
