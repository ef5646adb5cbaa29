#include "server/net/listener.hpp"

#include <netinet/tcp.h>

#include <utility>

#include <boost/asio/ip/v6_only.hpp>

#include "common/base/time.hpp"

namespace tictactoe::server {
namespace {

using asio::ip::tcp;

void set_tcp_option(int descriptor, int option, int value) {
  if (setsockopt(descriptor, IPPROTO_TCP, option, &value, sizeof value) != 0) {
    throw boost::system::system_error{errno, boost::system::system_category()};
  }
}

/// A vanished host is noticed after 30 s of silence. A message sent just before that starts the
/// count again, so the worst case is 58 s.
void notice_vanished_hosts(int descriptor) {
  set_tcp_option(descriptor, TCP_KEEPIDLE, 15);
  set_tcp_option(descriptor, TCP_KEEPINTVL, 3);
  set_tcp_option(descriptor, TCP_USER_TIMEOUT, 28'000);
}

/// An IPv4 peer of an IPv6 socket counts under its IPv4 address.
std::string to_text(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  }
  return address.to_string();
}

}  // namespace

Listener::Listener(asio::io_context& io, const std::optional<asio::ip::address>& bind,
                   std::uint16_t port, Handler handler)
    : acceptor_{io}, pause_{io}, handler_{std::move(handler)} {
  tcp::endpoint endpoint{bind.value_or(asio::ip::address_v6::any()), port};
  error_code unsupported;
  acceptor_.open(endpoint.protocol(), unsupported);
  if (unsupported) {
    if (!bind) endpoint.address(asio::ip::address_v4::any());  // a host without IPv6
    acceptor_.open(endpoint.protocol());
  }
  if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only{false});
  acceptor_.set_option(tcp::acceptor::reuse_address{true});

  // Accepted sockets inherit these.
  acceptor_.set_option(tcp::no_delay{true});
  acceptor_.set_option(tcp::acceptor::keep_alive{true});
  notice_vanished_hosts(acceptor_.native_handle());
  // Otherwise the kernel keeps megabytes for a client that does not read.
  acceptor_.set_option(tcp::acceptor::send_buffer_size{64 * 1024});

  acceptor_.bind(endpoint);
  acceptor_.listen();
  accept();
}

void Listener::stop() {
  acceptor_.close();
  pause_.cancel();
}

void Listener::accept() {
  acceptor_.async_accept(peer_, [this](const error_code& error, Socket socket) {
    if (error == asio::error::operation_aborted || !acceptor_.is_open()) return;
    if (!error) {
      std::string address = to_text(peer_.address());
      accept();  // first, so that a handler that throws does not end the accepting
      handler_(std::move(socket), std::move(address));
      return;
    }
    // Most likely descriptors have run out. Trying again at once would spin until one is free.
    pause_.expires_after(Milliseconds{100});
    pause_.async_wait([this](const error_code& cancelled) {
      if (!cancelled) accept();
    });
  });
}

}  // namespace tictactoe::server
