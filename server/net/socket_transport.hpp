#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "server/net/core_runner.hpp"
#include "server/net/reader.hpp"
#include "server/net/timed_sockets.hpp"

namespace tictactoe::server {

/// One client's socket, for TCP and WebSocket alike. It carries out the Reader's steps, and its
/// writing never waits. The core keeps it alive while it is open, and so does each operation that
/// it has started.
class SocketTransport : public Transport, public std::enable_shared_from_this<SocketTransport> {
 public:
  void open(std::string address);

  /// What the kernel does not take at once is kept, and sent when it has room.
  void write(std::string_view bytes);

  Socket& socket() { return socket_; }

  std::size_t backlog() const final { return outbox_.size(); }
  void close() final;

 protected:
  SocketTransport(Socket socket, CoreRunner& runner);

  /// Starts one read, which ends in on_input(), on_end_of_input() or on_break().
  virtual void read() = 0;

  /// Sends what is left and closes, in bounded time.
  virtual void finish() = 0;

  void on_input(std::string_view bytes) { take(reader_.on_input(bytes, has_backlog())); }
  void on_end_of_input() { runner_.end_of_input(id_); }
  void on_break() { runner_.disconnect(id_); }

  Outbox take_outbox() { return std::move(outbox_); }

 private:
  bool has_backlog() const { return !outbox_.empty(); }
  void take(Reader::Step step);
  void give_way();
  std::size_t write_now(std::string_view bytes);
  void write_when_possible();

  Socket socket_;
  CoreRunner& runner_;
  ConnectionId id_{};
  Reader reader_;
  Outbox outbox_;  // bounded by the core, which watches backlog()
};

/// Speaks the line protocol on an accepted socket, until either side ends it.
void serve_tcp(Socket socket, std::string address, CoreRunner& runner, TimedSockets& closing);

}  // namespace tictactoe::server
