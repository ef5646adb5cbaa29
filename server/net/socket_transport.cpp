#include "server/net/socket_transport.hpp"

#include <boost/asio/steady_timer.hpp>

namespace tictactoe::server {

SocketTransport::SocketTransport(Socket socket, CoreRunner& runner)
    : socket_{std::move(socket)}, runner_{runner} {
  socket_.non_blocking(true);
}

void SocketTransport::open(std::string address) {
  id_ = runner_.connect(shared_from_this(), std::move(address));
  if (!closed_) read();
}

void SocketTransport::write(std::string_view bytes) {
  if (outbox_.empty()) {
    // Nearly always the kernel takes it all, and nothing is copied or waited for.
    bytes.remove_prefix(write_now(bytes));
    if (!bytes.empty()) write_when_possible();
  }
  outbox_.append(bytes);
}

void SocketTransport::close() {
  closed_ = true;
  finish();
}

void SocketTransport::received(std::string_view bytes) {
  while (!bytes.empty() && !closed_ && outbox_.empty() && !turn_is_used_up_) {
    bytes.remove_prefix(runner_.receive(id_, bytes));
  }
  unread_ = bytes;
  if (closed_) return;
  if (std::exchange(turn_is_used_up_, false)) {
    // Others would go on waiting for all that a client sent before it went.
    client_is_gone_ ? broke() : wait_for_next_turn();
  } else if (outbox_.empty()) {
    read();
  } else {
    waits_for_outbox_ = true;
  }
}

/// A timer that is due queues up behind the sockets that have become ready. A posted handler would
/// run before them.
void SocketTransport::wait_for_next_turn() {
  const auto timer = std::make_shared<asio::steady_timer>(socket_.get_executor(), Clock::now());
  timer->async_wait(
      [this, self = shared_from_this(), timer](const error_code&) { received(unread_); });
}

/// How many bytes are done with. On a broken socket that is all: the reader reports the end, once
/// it has read what the client sent before, which may be a QUIT.
std::size_t SocketTransport::write_now(std::string_view bytes) {
  error_code error;
  const auto written = socket_.write_some(asio::buffer(bytes), error);
  if (error && error != asio::error::would_block) client_is_gone_ = true;
  return client_is_gone_ ? bytes.size() : written;
}

void SocketTransport::write_when_possible() {
  socket_.async_wait(Socket::wait_write, [this, self = shared_from_this()](const error_code&) {
    outbox_.remove_first(write_now(outbox_.first(max_backlog)));
    if (!outbox_.empty()) {
      write_when_possible();
    } else if (std::exchange(waits_for_outbox_, false)) {
      received(unread_);
    }
  });
}

}  // namespace tictactoe::server
