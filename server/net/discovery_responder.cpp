#include "server/net/discovery_responder.hpp"

#include <utility>

namespace tictactoe::server {

using asio::ip::udp;

DiscoveryResponder::DiscoveryResponder(asio::io_context& io, const asio::ip::address& bind,
                                       std::function<DiscoveryAnswer()> current_answer)
    : socket_{io}, current_answer_{std::move(current_answer)} {
  const udp::endpoint endpoint{bind, discovery_port};
  socket_.open(endpoint.protocol());
  socket_.set_option(udp::socket::reuse_address{true});  // every server on a host gets a broadcast
  socket_.non_blocking(true);
  socket_.bind(endpoint);
  receive();
}

void DiscoveryResponder::receive() {
  socket_.async_receive_from(
      asio::buffer(datagram_), asker_, [this](error_code error, std::size_t size) {
        if (!socket_.is_open()) return;
        if (!error && is_discovery_question({datagram_.data(), size})) {
          // An answer that cannot be sent is lost like any other datagram: the client asks again.
          socket_.send_to(asio::buffer(to_datagram(current_answer_())), asker_, 0, error);
        }
        receive();
      });
}

}  // namespace tictactoe::server
