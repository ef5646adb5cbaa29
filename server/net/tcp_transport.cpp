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
  TcpTransport(Socket socket, CoreRunner& runner, BriefSockets& closing)
      : SocketTransport{std::move(socket), runner}, closing_{closing} {}

  void send(std::string_view lines) override { write(lines); }

 private:
  void read() override {
    socket().async_read_some(asio::buffer(inbox_), [this, self = shared_from_this()](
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

  void finish() override { close_gently(std::move(socket()), take_outbox(), closing_); }

  BriefSockets& closing_;
  std::array<char, 64> inbox_{};  // small, as every idle player has one; most lines fit
};

}  // namespace

void serve_tcp(Socket socket, std::string address, CoreRunner& runner, BriefSockets& closing) {
  std::make_shared<TcpTransport>(std::move(socket), runner, closing)->open(std::move(address));
}

}  // namespace tictactoe::server
