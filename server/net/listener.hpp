#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <boost/asio/steady_timer.hpp>

#include "server/net/socket.hpp"

namespace tictactoe::server {

/// Accepts connections on one port for as long as it lives, whatever errors come.
class Listener {
 public:
  using Handler = std::function<void(Socket socket, std::string peer_address)>;

  /// Without `bind`, on every address. Throws boost::system::system_error if it cannot listen.
  Listener(asio::io_context& io, const std::optional<asio::ip::address>& bind, std::uint16_t port,
           Handler handler);

  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

  /// Ends the accepting. The listener must live on for as long as the io_context runs.
  void stop();

 private:
  using Acceptor = asio::ip::tcp::acceptor::rebind_executor<Socket::executor_type>::other;

  void accept();

  Acceptor acceptor_;
  asio::steady_timer pause_;
  asio::ip::tcp::endpoint peer_;  // from accept itself: asking later fails if the peer has reset
  Handler handler_;
};

}  // namespace tictactoe::server
