#pragma once

#include <array>
#include <functional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "common/asio/names.hpp"
#include "common/protocol/discovery.hpp"

namespace tictactoe::server {

/// Answers clients that look for a server.
class DiscoveryResponder {
 public:
  /// Throws boost::system::system_error if it cannot have the port.
  DiscoveryResponder(asio::io_context& io, const asio::ip::address& bind,
                     std::function<DiscoveryAnswer()> current_answer);

  /// Ends the answering. The responder must live on for as long as the io_context runs.
  void stop() { socket_.close(); }

 private:
  void receive();

  asio::ip::udp::socket socket_;
  asio::ip::udp::endpoint asker_;
  std::array<char, 2 * discovery_bytes> datagram_{};
  std::function<DiscoveryAnswer()> current_answer_;
};

}  // namespace tictactoe::server
