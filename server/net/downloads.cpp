#include "server/net/downloads.hpp"

#include <utility>

#include <boost/asio/write.hpp>
#include <fmt/format.h>

#include "server/net/gentle_close.hpp"

namespace tictactoe::server {
namespace {

constexpr Seconds longest_stall{30};

/// An empty one ends the body.
std::string chunk(std::string_view bytes) {
  return fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes);
}

}  // namespace

/// Its pending write owns it. If it goes before the last chunk, the client sees that as a failure.
class Downloads::Download : public std::enable_shared_from_this<Download> {
 public:
  Download(Socket socket, NextPiece next_piece, BriefSockets& closing)
      : socket_{std::move(socket)},
        stall_{socket_.get_executor()},
        next_piece_{std::move(next_piece)},
        closing_{closing} {}

  void send(std::string bytes) {
    bytes_ = std::move(bytes);
    stall_.expires_after(longest_stall);
    stall_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error) self->socket_.close(error);
    });
    asio::async_write(socket_, asio::buffer(bytes_),
                      [self = shared_from_this()](const error_code& error, std::size_t) {
                        if (!error) self->go_on();
                      });
  }

 private:
  void go_on() {
    if (!next_piece_) return close_gently(std::move(socket_), {}, closing_);
    const auto piece = next_piece_();
    if (!piece) return;
    if (piece->is_last) next_piece_ = nullptr;
    const bool needs_empty_chunk = piece->is_last && !piece->bytes.empty();
    send(chunk(piece->bytes) + (needs_empty_chunk ? chunk("") : ""));
  }

  Socket socket_;
  asio::steady_timer stall_;
  NextPiece next_piece_;  // until it has given the last
  BriefSockets& closing_;
  std::string bytes_;
};

bool Downloads::has_room() {
  std::erase_if(running_, [](const auto& download) { return download.expired(); });
  return std::ssize(running_) < most_;
}

void Downloads::send(Socket socket, const std::string& header, WebReply reply) {
  const auto download =
      std::make_shared<Download>(std::move(socket), std::move(reply.rest), closing_);
  running_.push_back(download);
  download->send(header + chunk(reply.body));
}

}  // namespace tictactoe::server
