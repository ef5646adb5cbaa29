#include "server/net/websocket_transport.hpp"

#include <array>
#include <utility>

#include <boost/asio/append.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/socket_transport.hpp"

namespace tictactoe::server {
namespace {

namespace websocket = boost::beast::websocket;

constexpr Seconds handshake_time{10};

/// Beast pings after half of this. Browsers answer even from a tab whose timers are slowed down.
constexpr Seconds websocket_silence{20};

/// The stream that Beast sees. A frame goes into the transport's outbox whole and at once, so a
/// WebSocket keeps up with any number of lines, and Beast's own frames never split one.
struct FrameStream {
  using executor_type = Socket::executor_type;

  executor_type get_executor() const { return next_layer().get_executor(); }
  Socket& next_layer() const { return transport.socket(); }

  void async_read_some(const auto& buffers, auto&& handler) const {
    next_layer().async_read_some(buffers, std::forward<decltype(handler)>(handler));
  }

  /// For Beast's own frames. Waiting for room keeps a client from piling up pongs.
  void async_write_some(const auto& buffers, auto&& handler) const {
    const std::string bytes = boost::beast::buffers_to_string(buffers);
    transport.write(bytes);
    next_layer().async_wait(Socket::wait_write,
                            asio::append(std::forward<decltype(handler)>(handler), bytes.size()));
  }

  /// For our lines, whose frames are collected to be written together.
  std::size_t write_some(const auto& buffers, error_code& error) {
    error = {};
    frames += boost::beast::buffers_to_string(buffers);
    return asio::buffer_size(buffers);
  }

  // Beast asks for these of a stream that it writes to at once, but does not call them.
  std::size_t write_some(const auto& buffers);
  std::size_t read_some(const auto& buffers);
  std::size_t read_some(const auto& buffers, error_code& error);

  SocketTransport& transport;
  std::string frames;
};

void async_teardown(boost::beast::role_type role, FrameStream& stream, auto&& handler) {
  websocket::async_teardown(role, stream.next_layer(), std::forward<decltype(handler)>(handler));
}

class WebSocketTransport final : public SocketTransport {
 public:
  WebSocketTransport(Socket socket, CoreRunner& runner, TimedSockets& closing)
      : SocketTransport{std::move(socket), runner}, closing_{closing} {}

  void accept(const HttpRequest& request, std::string address) {
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = handshake_time,
                                                       .idle_timeout = websocket_silence,
                                                       .keep_alive_pings = true});
    stream_.read_message_max(0);  // a message is read in pieces, and the core limits the line
    stream_.async_accept(request, [this, self = shared_from_this(),
                                   address = std::move(address)](const error_code& error) mutable {
      if (!error) open(std::move(address));
    });
  }

  void send(std::string_view lines) override {
    if (!stream_.is_open()) return;  // nothing may follow a close frame
    auto& frames = stream_.next_layer().frames;
    error_code ended;  // the reader reports that
    while (!lines.empty()) {
      const auto line = take_until(lines, '\n');
      stream_.write(asio::buffer(line, line.size() - 1), ended);  // without its CR
    }
    write(frames);
    std::string{}.swap(frames);
  }

 private:
  void read() override {
    const auto room = asio::buffer(inbox_.data(), inbox_.size() - 1);  // keeps one for a line end
    stream_.async_read_some(
        room, [this, self = shared_from_this()](const error_code& error, std::size_t size) {
          if (error || stream_.got_binary()) {
            on_break();
            return;
          }
          if (stream_.is_message_done()) inbox_[size++] = '\n';
          on_input({inbox_.data(), size});
        });
  }

  void finish() override {
    closing_.hold({shared_from_this(), &socket()}, backlog());
    if (!stream_.is_open()) return;
    const auto code =
        stream_.got_binary() ? websocket::close_code::unknown_data : websocket::close_code::normal;
    stream_.async_close(code, [self = shared_from_this()](const error_code&) {});
  }

  TimedSockets& closing_;
  websocket::stream<FrameStream, false> stream_{FrameStream{*this}};  // without compression
  std::array<char, 512> inbox_{};
};

}  // namespace

void serve_websocket(Socket socket, const HttpRequest& upgrade, std::string address,
                     CoreRunner& runner, TimedSockets& closing) {
  std::make_shared<WebSocketTransport>(std::move(socket), runner, closing)
      ->accept(upgrade, std::move(address));
}

}  // namespace tictactoe::server
