#include "server/net/web_port.hpp"

#include <ctime>
#include <sstream>
#include <utility>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/chrono.h>

#include "server/net/websocket_transport.hpp"

namespace tictactoe::server {
namespace {

namespace http = boost::beast::http;

constexpr Seconds request_time{10};
constexpr Seconds longest_stall{30};
constexpr std::size_t request_bytes = std::size_t{16} * 1024;

http::response_header<> header_of(const WebReply& reply, const HttpRequest& request) {
  http::response_header<> header;
  header.result(reply.status);
  header.set(http::field::date,
             fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  header.set(http::field::content_type, reply.content_type);
  if (reply.is_gzipped) header.set(http::field::content_encoding, "gzip");
  if (!reply.file_name.empty()) {
    header.set(http::field::content_disposition,
               fmt::format("attachment; filename=\"{}\"", reply.file_name));
  }
  header.set(http::field::vary, "Accept-Encoding");
  header.set(http::field::allow, "GET, HEAD");
  header.set(http::field::cache_control, "no-cache");
  header.set("Content-Security-Policy", content_security_policy(request[http::field::host]));
  header.set("X-Content-Type-Options", "nosniff");
  header.set(http::field::connection, "close");  // an idle browser then holds no socket
  if (!reply.rest) {
    header.set(http::field::content_length, std::to_string(reply.body.size()));
  } else if (request.version() >= 11) {  // HTTP/1.0 has no chunks, and reads until the close
    header.set(http::field::transfer_encoding, "chunked");
  }
  return header;
}

}  // namespace

/// Sends a long answer. A piece is made only when the one before has been sent, so a download holds
/// little memory, and the games get their turn between any two. Its pending write owns it.
class WebPort::Download : public std::enable_shared_from_this<Download> {
 public:
  Download(Socket socket, http::response_header<> header, NextPiece next_piece,
           TimedSockets& closing)
      : socket_{std::move(socket)},
        stall_{socket_.get_executor()},
        response_{std::move(header)},
        next_piece_{std::move(next_piece)},
        closing_{closing} {
    // If this goes before the end, the reset tells even HTTP/1.0 that the answer is not whole.
    socket_.set_option(Socket::linger{true, 0});
  }

  void send(BodyPiece piece) {
    bytes_ = std::move(piece.bytes);
    response_.body() = {.data = bytes_.empty() ? nullptr : bytes_.data(),
                        .size = bytes_.size(),
                        .more = !piece.is_last};
    stall_.expires_after(longest_stall);
    stall_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error) self->socket_.close(error);
    });
    http::async_write(socket_, serializer_,
                      [self = shared_from_this()](const error_code& error, std::size_t) {
                        self->on_sent(error);
                      });
  }

 private:
  void on_sent(error_code error) {
    if (error == http::error::need_buffer) {
      if (auto piece = next_piece_()) send(std::move(*piece));
    } else if (!error) {
      socket_.set_option(Socket::linger{false, 0}, error);
      closing_.close_gently(std::move(socket_), {});
    }
  }

  Socket socket_;
  asio::steady_timer stall_;
  http::response<http::buffer_body> response_;
  http::response_serializer<http::buffer_body> serializer_{response_};
  NextPiece next_piece_;
  TimedSockets& closing_;
  std::string bytes_;
};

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
      serve_websocket(std::move(*socket_), parser_.get(), std::move(address_), port_.runner_,
                      port_.closing_);
    } else if (reply.rest && !port_.has_room_for_download()) {
      send({.status = 503, .body = "Too many are downloading. Try again in a minute.\n"});
    } else {
      send(std::move(reply));
    }
  }

  void send(WebReply reply) {
    auto header = header_of(reply, parser_.get());
    const bool has_body = parser_.get().method() != http::verb::head;
    if (has_body && reply.rest) {
      const auto download = std::make_shared<Download>(std::move(*socket_), std::move(header),
                                                       std::move(reply.rest), port_.closing_);
      port_.downloads_.push_back(download);
      download->send({std::move(reply.body)});
      return;
    }
    Outbox bytes;
    bytes.append((std::ostringstream{} << header).str());
    if (has_body) bytes.append(reply.body);
    port_.closing_.close_gently(std::move(*socket_), std::move(bytes));
  }

  WebReply reply_to(const error_code& error, std::size_t size) const {
    // The parser applies its limit to each piece that it gets, not to their sum.
    if (error == http::error::header_limit || error == http::error::buffer_overflow ||
        size > request_bytes) {
      return {.status = 431, .body = "The request is too large.\n"};
    }
    if (error) return {.status = 400, .body = "This port takes HTTP.\n"};

    const HttpRequest& request = parser_.get();
    const auto origin = request.find(http::field::origin);
    return port_.site_.answer(
        {.method = request.method_string(),
         .target = request.target(),
         .host = request[http::field::host],
         .origin = origin == request.end() ? std::nullopt
                                           : std::optional<std::string_view>{origin->value()},
         .asks_for_websocket = boost::beast::websocket::is_upgrade(request),
         .accepts_gzip = http::token_list{request[http::field::accept_encoding]}.exists("gzip")});
  }

  WebPort& port_;
  std::shared_ptr<Socket> socket_;
  std::string address_;
  boost::beast::flat_buffer buffer_{request_bytes};
  http::request_parser<http::empty_body> parser_;
};

WebPort::WebPort(asio::io_context& io, CoreRunner& runner, TimedSockets& closing, Site site,
                 std::int64_t max_requests, std::int64_t max_downloads)
    : runner_{runner},
      closing_{closing},
      site_{std::move(site)},
      requests_{io, max_requests, request_time},
      max_downloads_{max_downloads} {}

void WebPort::serve(Socket socket, std::string address) {
  std::make_shared<Exchange>(*this, std::move(socket), std::move(address))->start();
}

bool WebPort::has_room_for_download() {
  std::erase_if(downloads_, [](const auto& download) { return download.expired(); });
  return std::ssize(downloads_) < max_downloads_;
}

}  // namespace tictactoe::server
