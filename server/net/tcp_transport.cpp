#include "server/net/tcp_transport.hpp"

#include <array>
#include <string>
#include <utility>

#include "server/net/gentle_close.hpp"
#include "server/net/socket_transport.hpp"

namespace tictactoe::server {
namespace {

class TcpTransport final : public SocketTransport {
 public:
  TcpTransport(Socket socket, CoreRunner& runner)
      : SocketTransport{runner}, socket_{std::move(socket)} {}

  void send(std::string_view lines) override {
    if (outbox_.empty()) {
      // Nearly always the kernel takes it all, and nothing is copied or waited for.
      lines.remove_prefix(write_now(lines));
      if (!lines.empty()) write_when_possible();
    }
    outbox_ += lines;
  }

  std::size_t backlog() const override { return outbox_.size(); }

 private:
  void read() override {
    socket_.async_read_some(asio::buffer(inbox_), [this, self = shared_from_this()](
                                                      const error_code& error, std::size_t size) {
      if (error == asio::error::eof) {
        input_ended();
      } else if (error) {
        broke();
      } else {
        received({inbox_.data(), size});
      }
    });
  }

  void finish() override { close_gently(std::move(socket_), std::move(outbox_)); }

  /// How many bytes are done with. On a broken socket that is all: the reader reports the end,
  /// once it has read what the client sent before, which may be a QUIT.
  std::size_t write_now(std::string_view bytes) {
    error_code error;
    const auto written = socket_.write_some(asio::buffer(bytes), error);
    return error && error != asio::error::would_block ? bytes.size() : written;
  }

  void write_when_possible() {
    socket_.async_wait(Socket::wait_write, [this, self = shared_from_this()](const error_code&) {
      if (closed()) return;
      outbox_.erase(0, write_now(outbox_));
      if (outbox_.empty()) {
        outbox_.shrink_to_fit();
        drained();
      } else {
        write_when_possible();
      }
    });
  }

  Socket socket_;
  std::array<char, 64> inbox_{};  // small, as every idle player has one; most lines fit
  std::string outbox_;            // bounded by the core, which watches backlog()
};

}  // namespace

void serve_tcp(Socket socket, std::string address, CoreRunner& runner) {
  error_code error;
  socket.non_blocking(true, error);
  if (error) return;
  std::make_shared<TcpTransport>(std::move(socket), runner)->open(std::move(address));
}

}  // namespace tictactoe::server
