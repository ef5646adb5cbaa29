#include "server/net/gentle_close.hpp"

#include <array>
#include <memory>
#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "server/net/descriptors.hpp"

namespace tictactoe::server {
namespace {

/// Kept alive by its write and its read. When both have ended, its destruction closes the socket.
class Closing : public std::enable_shared_from_this<Closing> {
 public:
  Closing(Socket socket, std::string last_bytes)
      : socket_{std::move(socket)},
        last_bytes_{std::move(last_bytes)},
        deadline_{socket_.get_executor(),
                  ++count > max_closing_sockets ? Seconds{0} : closing_time} {}
  Closing(const Closing&) = delete;
  Closing& operator=(const Closing&) = delete;
  ~Closing() { --count; }

  void start() {
    error_code ignored;
    socket_.cancel(ignored);
    deadline_.async_wait([weak = weak_from_this()](const error_code&) {
      error_code already_closed;
      if (const auto self = weak.lock()) self->socket_.close(already_closed);
    });
    asio::async_write(socket_, asio::buffer(last_bytes_),
                      [self = shared_from_this()](error_code error, std::size_t) {
                        self->socket_.shutdown(Socket::shutdown_send, error);
                      });
    discard_input();
  }

 private:
  void discard_input() {
    static std::array<char, 16384> nowhere;  // never read, so all can share it
    socket_.async_read_some(asio::buffer(nowhere),
                            [self = shared_from_this()](const error_code& error, std::size_t) {
                              if (!error) self->discard_input();
                            });
  }

  static inline int count = 0;  // descriptors belong to the process, and so does this

  Socket socket_;
  std::string last_bytes_;
  asio::steady_timer deadline_;
};

}  // namespace

void close_gently(Socket socket, std::string last_bytes) {
  std::make_shared<Closing>(std::move(socket), std::move(last_bytes))->start();
}

}  // namespace tictactoe::server
