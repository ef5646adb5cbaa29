#include "server/net/timed_sockets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <boost/asio/write.hpp>

#include "server/core/base/limits.hpp"

namespace tictactoe::server {
namespace {

void discard_input(const std::shared_ptr<Socket>& socket) {
  static std::array<char, 16384> nowhere;  // never read, so all can share it
  socket->async_read_some(asio::buffer(nowhere), [socket](const error_code& error, std::size_t) {
    if (!error) discard_input(socket);
  });
}

/// In pieces, as many may close at once, and a copy of all would double their memory.
void send_and_shut(const std::shared_ptr<Socket>& socket, Outbox rest) {
  auto piece = std::make_unique<std::string>(rest.first(4096));
  const auto buffer = asio::buffer(*piece);
  asio::async_write(*socket, buffer,
                    [socket, rest = std::move(rest), piece = std::move(piece)](
                        error_code error, std::size_t size) mutable {
                      rest.remove_first(size);
                      if (error || rest.empty()) {
                        socket->shutdown(Socket::shutdown_send, error);
                      } else {
                        send_and_shut(socket, std::move(rest));
                      }
                    });
}

}  // namespace

void TimedSockets::hold(const std::shared_ptr<Socket>& socket, std::size_t unsent_bytes) {
  std::erase_if(held_, [](const Held& held) { return held.socket.expired(); });
  std::size_t unsent = unsent_bytes;
  for (const Held& held : held_) unsent += held.unsent_bytes;
  while (!held_.empty() && (std::ssize(held_) >= most_ || unsent > max_closing_backlogs)) {
    unsent -= held_.front().unsent_bytes;
    close_oldest();
  }
  held_.push_back({socket, unsent_bytes, Clock::now() + time_});
  if (held_.size() == 1) wait_for_oldest();
}

void TimedSockets::close_gently(Socket socket, Outbox last_bytes) {
  error_code ignored;
  socket.cancel(ignored);

  // The write and the read own the socket. When both have ended, its destruction closes it.
  const auto shared = std::make_shared<Socket>(std::move(socket));
  hold(shared, last_bytes.size());
  send_and_shut(shared, std::move(last_bytes));
  discard_input(shared);
}

bool TimedSockets::empty() const {
  return std::ranges::all_of(held_, [](const Held& held) { return held.socket.expired(); });
}

void TimedSockets::close_oldest() {
  error_code ignored;
  if (const auto socket = held_.front().socket.lock()) socket->close(ignored);
  held_.pop_front();
}

void TimedSockets::wait_for_oldest() {
  timer_.expires_at(held_.front().deadline);
  timer_.async_wait([this](const error_code& cancelled) {
    if (cancelled) return;
    // Those whose time ran out while the server stood still are read first.
    while (!held_.empty() && held_.front().deadline <= timer_.expiry()) close_oldest();
    if (!held_.empty()) wait_for_oldest();
  });
}

}  // namespace tictactoe::server
