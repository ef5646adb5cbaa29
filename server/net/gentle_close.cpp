#include "server/net/gentle_close.hpp"

#include <array>
#include <memory>
#include <utility>

#include <boost/asio/write.hpp>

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

void close_gently(Socket socket, Outbox last_bytes, BriefSockets& closing) {
  error_code ignored;
  socket.cancel(ignored);

  // The write and the read own the socket. When both have ended, its destruction closes it.
  const auto shared = std::make_shared<Socket>(std::move(socket));
  closing.hold(shared, last_bytes.size());
  send_and_shut(shared, std::move(last_bytes));
  discard_input(shared);
}

}  // namespace tictactoe::server
