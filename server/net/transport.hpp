#pragma once

#include <memory>
#include <string_view>

#include "server/core/link.hpp"
#include "server/net/switchboard.hpp"

namespace tictactoe::server {

/// What TCP and WebSocket have in common: bytes go to the hub only as fast as its answers leave.
/// Kept alive by the hub while it is open, and by each operation that it has started.
class Transport : public Link, public std::enable_shared_from_this<Transport> {
 public:
  void open(Arrival arrival);
  void close() final;

 protected:
  explicit Transport(Switchboard& switchboard) : switchboard_{switchboard} {}

  /// Starts one read, which ends in received(), input_ended() or broke().
  virtual void read() = 0;

  /// Sends what is left and closes, in bounded time.
  virtual void finish() = 0;

  /// The bytes must stay valid until the next read().
  void received(std::string_view bytes);
  void input_ended() { switchboard_.end_of_input(id_); }
  void broke() { switchboard_.disconnect(id_); }

  /// To be called when a backlog has gone, but never from within send().
  void drained();

  bool closed() const { return closed_; }

 private:
  Switchboard& switchboard_;
  ConnectionId id_{};
  std::string_view unread_;
  bool paused_ = false;
  bool closed_ = false;
};

}  // namespace tictactoe::server
