#pragma once

#include <memory>
#include <string_view>

#include "server/core/players/transport.hpp"
#include "server/net/core_runner.hpp"

namespace tictactoe::server {

/// What TCP and WebSocket have in common: bytes go to the core only as fast as its answers leave.
/// Kept alive by the core while it is open, and by each operation that it has started.
class SocketTransport : public Transport, public std::enable_shared_from_this<SocketTransport> {
 public:
  void open(std::string address);
  void close() final;

 protected:
  explicit SocketTransport(CoreRunner& runner) : runner_{runner} {}

  /// Starts one read, which ends in received(), input_ended() or broke().
  virtual void read() = 0;

  /// Sends what is left and closes, in bounded time.
  virtual void finish() = 0;

  /// The bytes must stay valid until the next read().
  void received(std::string_view bytes);
  void input_ended() { runner_.end_of_input(id_); }
  void broke() { runner_.disconnect(id_); }

  /// To be called when a backlog has gone, but never from within send().
  void drained();

  bool closed() const { return closed_; }

 private:
  CoreRunner& runner_;
  ConnectionId id_{};
  std::string_view unread_;
  bool paused_ = false;
  bool closed_ = false;
};

}  // namespace tictactoe::server
