#include "server/net/web_transport.hpp"

#include <array>
#include <sstream>
#include <string>
#include <utility>

#include <boost/asio/steady_timer.hpp>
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

class WebSocketTransport final : public SocketTransport {
 public:
  WebSocketTransport(Socket socket, CoreRunner& runner)
      : SocketTransport{runner}, stream_{std::move(socket)}, deadline_{stream_.get_executor()} {}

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
    const bool idle = backlog() == 0;
    outbox_ += lines;
    if (idle) write_next();
  }

  std::size_t backlog() const override { return sending_.size() + outbox_.size(); }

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
    deadline_.expires_after(closing_time);
    deadline_.async_wait([this, weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock()) stream_.next_layer().close(error);
    });
    if (backlog() == 0) say_goodbye();
  }

  void write_next() {
    const auto end = outbox_.find("\r\n");
    sending_ = outbox_.substr(0, end);
    outbox_.erase(0, end + 2);
    stream_.async_write(asio::buffer(sending_),
                        [this, self = shared_from_this()](const error_code& error, std::size_t) {
                          written(error);
                        });
  }

  void written(const error_code& error) {
    sending_.clear();
    if (error) {
      outbox_.clear();
      broke();
    } else if (!outbox_.empty()) {
      write_next();
    } else if (closed()) {
      say_goodbye();
    } else {
      drained();
    }
  }

  void say_goodbye() {
    if (!stream_.is_open()) return;
    const auto code =
        stream_.got_binary() ? websocket::close_code::unknown_data : websocket::close_code::normal;
    stream_.async_close(code, [self = shared_from_this()](const error_code&) {});
  }

  websocket::stream<Socket, false> stream_;  // without compression
  asio::steady_timer deadline_;
  std::array<char, 512> inbox_{};
  std::string sending_;
  std::string outbox_;
};

std::string to_bytes(const WebReply& reply, const Request& request) {
  http::response<http::empty_body> head;
  head.result(reply.status);
  head.set(http::field::content_type, reply.content_type);
  head.set(http::field::allow, "GET, HEAD");
  head.set(http::field::cache_control, "no-cache");
  head.set("Content-Security-Policy", content_security_policy(request[http::field::host]));
  head.set("X-Content-Type-Options", "nosniff");
  head.content_length(reply.body.size());
  head.keep_alive(false);  // an idle browser then holds no socket

  std::ostringstream bytes;
  bytes << head.base();
  if (request.method() != http::verb::head) bytes << reply.body;
  return bytes.str();
}

}  // namespace

/// A socket until its request has been read.
class WebPort::Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(WebPort& port, Socket socket, std::string address)
      : port_{port},
        socket_{port.requests_.hold(std::move(socket))},
        address_{std::move(address)} {}

  void start() {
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
    const WebReply reply = reply_to(error, size);
    if (reply.status == WebReply::switching_protocols) {
      std::make_shared<WebSocketTransport>(std::move(*socket_), port_.runner_)
          ->accept(parser_.get(), std::move(address_));
    } else {
      close_gently(std::move(*socket_), to_bytes(reply, parser_.get()));
    }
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
        port_.page_urls_);
  }

  WebPort& port_;
  std::shared_ptr<Socket> socket_;
  std::string address_;
  boost::beast::flat_buffer buffer_{request_bytes};
  http::request_parser<http::empty_body> parser_;
};

WebPort::WebPort(asio::io_context& io, CoreRunner& runner, PageUrls page_urls)
    : runner_{runner}, page_urls_{std::move(page_urls)}, requests_{io, 256, request_time} {}

void WebPort::serve(Socket socket, std::string address) {
  std::make_shared<Exchange>(*this, std::move(socket), std::move(address))->start();
}

}  // namespace tictactoe::server
