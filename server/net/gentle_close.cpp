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

}  // namespace

void close_gently(Socket socket, std::string last_bytes, BriefSockets& closing) {
  error_code ignored;
  socket.cancel(ignored);

  // The write and the read own the socket. When both have ended, its destruction closes it.
  const auto shared = std::make_shared<Socket>(std::move(socket));
  const auto bytes = std::make_shared<std::string>(std::move(last_bytes));
  closing.hold(shared, bytes->size());
  asio::async_write(*shared, asio::buffer(*bytes), [shared, bytes](error_code error, std::size_t) {
    shared->shutdown(Socket::shutdown_send, error);
  });
  discard_input(shared);
}

}  // namespace tictactoe::server
