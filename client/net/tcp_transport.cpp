#include <array>
#include <deque>
#include <list>
#include <utility>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <fmt/format.h>

#include "client/net/sockets.hpp"
#include "common/base/take_front.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {
namespace {

using asio::ip::tcp;

/// This is one connection, from looking up the name to its end. Its handlers keep it alive, so the
/// transport can let go of it at any moment.
class TcpConnection : public std::enable_shared_from_this<TcpConnection> {
 public:
  TcpConnection(asio::io_context& io, Address server)
      : server_{std::move(server)}, resolver_{io}, head_start_{io}, socket_{io} {}

  /// With an endpoint that has worked before, a failing name service cannot be in the way.
  void start(std::optional<tcp::endpoint> known) {
    if (known) {
      untried_ = {*known};
      try_next();
      return;
    }
    resolver_.async_resolve(server_.host, std::to_string(server_.port),
                            tcp::resolver::numeric_service,
                            [self = shared_from_this()](const error_code& error,
                                                        const tcp::resolver::results_type& found) {
                              self->resolved(error, found);
                            });
  }

  void send(std::string_view bytes) {
    // A client's lines are few and short. If the kernel has no room for one, the link is dead.
    error_code error;
    asio::write(socket_, asio::buffer(bytes), error);
    if (error == asio::error::would_block) socket_.close(error);
  }

  void end() {
    ended_ = true;
    stop_trying();
    error_code ignored;
    socket_.close(ignored);
  }

  std::deque<Transport::Event> events;
  std::optional<tcp::endpoint> reached;

 private:
  void resolved(const error_code& error, const tcp::resolver::results_type& found) {
    if (ended_) return;
    for (const auto& entry : found) untried_.push_back(entry.endpoint());
    if (untried_.empty()) {
      fail(fmt::format("Cannot find the host '{}': {}. Check the spelling, or use its IP address.",
                       server_.host, error.message()));
    }
    try_next();
  }

  /// Each address gets a head start on the next, so one that never answers wastes no time.
  void try_next() {
    if (untried_.empty()) return;
    const tcp::endpoint endpoint = untried_.front();
    untried_.pop_front();
    tcp::socket& attempt = attempts_.emplace_back(socket_.get_executor());
    attempt.async_connect(endpoint,
                          [self = shared_from_this(), &attempt, endpoint](const error_code& error) {
                            self->tried(attempt, endpoint, error);
                          });
    head_start_.expires_after(Milliseconds{250});
    head_start_.async_wait([self = shared_from_this()](const error_code& cancelled) {
      if (!cancelled) self->try_next();
    });
  }

  void tried(tcp::socket& attempt, const tcp::endpoint& endpoint, error_code error) {
    if (ended_ || reached) return;
    if (!error) {
      reached = endpoint;
      socket_ = std::move(attempt);
      stop_trying();
      socket_.set_option(tcp::no_delay{true}, error);
      socket_.non_blocking(true, error);
      read();
    } else if (++failures_ == attempts_.size() && untried_.empty()) {
      fail(fmt::format("Cannot connect to {}: {}. Check the address, and that a server runs there.",
                       to_string(server_), error.message()));
    } else {
      try_next();
    }
  }

  void stop_trying() {
    untried_.clear();
    head_start_.cancel();
    error_code ignored;
    for (auto& attempt : attempts_) attempt.close(ignored);
  }

  void read() {
    socket_.async_read_some(asio::buffer(inbox_), [this, self = shared_from_this()](
                                                      const error_code& error, std::size_t size) {
      if (error) {
        fail(fmt::format(
            "{} closed the connection. Check that this is a tic-tac-toe server's game port.",
            to_string(server_)));
        return;
      }
      events.emplace_back(Transport::Received{{inbox_.data(), size}});
      read();
    });
  }

  void fail(std::string cause) { events.emplace_back(Transport::Broke{std::move(cause)}); }

  Address server_;
  tcp::resolver resolver_;
  std::deque<tcp::endpoint> untried_;
  std::list<tcp::socket> attempts_;
  std::size_t failures_ = 0;
  asio::steady_timer head_start_;
  tcp::socket socket_;
  std::array<char, 4096> inbox_{};
  bool ended_ = false;
};

class TcpTransport final : public Transport {
 public:
  TcpTransport(asio::io_context& io, Address server) : io_{io}, server_{std::move(server)} {}
  ~TcpTransport() override { hang_up(); }

  void dial() override {
    connection_ = std::make_shared<TcpConnection>(io_, server_);
    // After a break it tries both in turn, as the name may fail or may have moved to a new address.
    connection_->start(failed_dials_ % 2 == 0 ? last_reached_ : std::nullopt);
  }

  void send(std::string_view bytes) override { connection_->send(bytes); }

  void hang_up() override {
    if (!connection_) return;
    if (connection_->reached) last_reached_ = connection_->reached;
    failed_dials_ = connection_->reached ? 0 : failed_dials_ + 1;
    std::exchange(connection_, nullptr)->end();
  }

  std::optional<Event> next_event() override {
    return connection_ ? take_front(connection_->events) : std::nullopt;
  }

  std::optional<std::string> remote_address() const override { return to_string(server_); }

 private:
  asio::io_context& io_;
  Address server_;
  std::shared_ptr<TcpConnection> connection_;
  std::optional<tcp::endpoint> last_reached_;
  std::size_t failed_dials_ = 0;  // in a row
};

}  // namespace

std::unique_ptr<Transport> make_tcp_transport(asio::io_context& io, Address server) {
  return std::make_unique<TcpTransport>(io, std::move(server));
}

}  // namespace tictactoe::client
