#include "server/net/web_transport.hpp"

#include <array>
#include <sstream>
#include <string>
#include <utility>

#include <boost/asio/append.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/gentle_close.hpp"
#include "server/net/socket_transport.hpp"
#include "server/web/site.hpp"

namespace tictactoe::server {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

using Request = http::request<http::empty_body>;

constexpr Seconds request_time{10};
constexpr std::size_t request_bytes = std::size_t{16} * 1024;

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
  WebSocketTransport(Socket socket, CoreRunner& runner, BriefSockets& closing)
      : SocketTransport{std::move(socket), runner}, closing_{closing} {}

  void accept(const Request& request, std::string address) {
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = request_time,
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
            broke();
            return;
          }
          if (stream_.is_message_done()) inbox_[size++] = '\n';
          received({inbox_.data(), size});
        });
  }

  void finish() override {
    closing_.hold({shared_from_this(), &socket()}, backlog());
    if (!stream_.is_open()) return;
    const auto code =
        stream_.got_binary() ? websocket::close_code::unknown_data : websocket::close_code::normal;
    stream_.async_close(code, [self = shared_from_this()](const error_code&) {});
  }

  BriefSockets& closing_;
  websocket::stream<FrameStream, false> stream_{FrameStream{*this}};  // without compression
  std::array<char, 512> inbox_{};
};

std::string header_of(const WebReply& reply, const Request& request) {
  http::response<http::empty_body> head;
  head.result(reply.status);
  head.set(http::field::content_type, reply.content_type);
  head.set(http::field::allow, "GET, HEAD");
  head.set(http::field::cache_control, "no-cache");
  head.set("Content-Security-Policy", content_security_policy(request[http::field::host]));
  head.set("X-Content-Type-Options", "nosniff");
  reply.rest ? head.chunked(true) : head.content_length(reply.body.size());
  head.keep_alive(false);  // an idle browser then holds no socket

  std::ostringstream bytes;
  bytes << head.base();
  return bytes.str();
}

}  // namespace

/// A socket until its request has been read.
class WebPort::Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(WebPort& port, Socket socket, std::string address)
      : port_{port},
        socket_{std::make_shared<Socket>(std::move(socket))},
        address_{std::move(address)} {}

  void start() {
    port_.requests_.hold(socket_);
    parser_.header_limit(request_bytes);
    parser_.body_limit(boost::none);  // no body is read, so its size must not decide the status
    http::async_read_header(*socket_, buffer_, parser_,
                            [self = shared_from_this()](const error_code& error, std::size_t size) {
                              self->respond(error, size);
                            });
  }

 private:
  void respond(const error_code& error, std::size_t size) {
    if (!socket_->is_open() || error == http::error::end_of_stream) return;
    WebReply reply = reply_to(error, size);
    if (reply.status == WebReply::switching_protocols) {
      std::make_shared<WebSocketTransport>(std::move(*socket_), port_.runner_, port_.closing_)
          ->accept(parser_.get(), std::move(address_));
    } else if (reply.rest && !port_.downloads_.has_room()) {
      send({.status = 503, .body = "Too many are downloading. Try again in a minute.\n"});
    } else {
      send(std::move(reply));
    }
  }

  void send(WebReply reply) {
    const std::string header = header_of(reply, parser_.get());
    const bool has_body = parser_.get().method() != http::verb::head;
    if (has_body && reply.rest) {
      port_.downloads_.send(std::move(*socket_), header, std::move(reply));
      return;
    }
    Outbox bytes;
    bytes.append(has_body ? header + reply.body : header);
    close_gently(std::move(*socket_), std::move(bytes), port_.closing_);
  }

  WebReply reply_to(const error_code& error, std::size_t size) const {
    // The parser applies its limit to each piece that it gets, not to their sum.
    if (error == http::error::header_limit || error == http::error::buffer_overflow ||
        size > request_bytes) {
      return {.status = 431, .body = "The request is too large.\n"};
    }
    if (error) return {.status = 400, .body = "This port takes HTTP.\n"};

    const Request& request = parser_.get();
    const auto origin = request.find(http::field::origin);
    return answer(
        {.method = request.method_string(),
         .target = request.target(),
         .host = request[http::field::host],
         .origin = origin == request.end() ? std::nullopt
                                           : std::optional<std::string_view>{origin->value()},
         .asks_for_websocket = websocket::is_upgrade(request)},
        port_.page_urls_, port_.runner_.core());
  }

  WebPort& port_;
  std::shared_ptr<Socket> socket_;
  std::string address_;
  boost::beast::flat_buffer buffer_{request_bytes};
  http::request_parser<http::empty_body> parser_;
};

WebPort::WebPort(asio::io_context& io, CoreRunner& runner, BriefSockets& closing,
                 const DescriptorShares& shares, PageUrls page_urls)
    : runner_{runner},
      closing_{closing},
      page_urls_{std::move(page_urls)},
      requests_{io, shares.requests, request_time},
      downloads_{shares.downloads, closing} {}

void WebPort::serve(Socket socket, std::string address) {
  std::make_shared<Exchange>(*this, std::move(socket), std::move(address))->start();
}

}  // namespace tictactoe::server
