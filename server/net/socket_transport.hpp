#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "server/core/players/transport.hpp"
#include "server/net/core_runner.hpp"
#include "server/net/outbox.hpp"
#include "server/net/socket.hpp"

namespace tictactoe::server {

/// What TCP and WebSocket have in common: writing never waits, and bytes go to the core only in
/// turns, and only as fast as its answers leave.
/// Kept alive by the core while it is open, and by each operation that it has started.
class SocketTransport : public Transport, public std::enable_shared_from_this<SocketTransport> {
 public:
  void open(std::string address);

  /// What the kernel does not take at once is kept, and sent when it has room.
  void write(std::string_view bytes);

  Socket& socket() { return socket_; }

  std::size_t backlog() const final { return outbox_.size(); }
  void let_others_go_first() final { turn_is_used_up_ = true; }
  void close() final;

 protected:
  SocketTransport(Socket socket, CoreRunner& runner);

  /// Starts one read, which ends in received(), input_ended() or broke().
  virtual void read() = 0;

  /// Sends what is left and closes, in bounded time.
  virtual void finish() = 0;

  /// The bytes must stay valid until the next read().
  void received(std::string_view bytes);
  void input_ended() { runner_.end_of_input(id_); }
  void broke() { runner_.disconnect(id_); }

  Outbox take_outbox() { return std::move(outbox_); }

 private:
  void wait_for_next_turn();
  std::size_t write_now(std::string_view bytes);
  void write_when_possible();

  Socket socket_;
  CoreRunner& runner_;
  ConnectionId id_{};
  Outbox outbox_;  // bounded by the core, which watches backlog()
  std::string_view unread_;
  bool waits_for_outbox_ = false;
  bool turn_is_used_up_ = false;
  bool client_is_gone_ = false;
  bool closed_ = false;
};

}  // namespace tictactoe::server
