#include "server/net/socket_transport.hpp"

#include <array>

#include <boost/asio/steady_timer.hpp>

namespace tictactoe::server {
namespace {

class TcpTransport final : public SocketTransport {
 public:
  TcpTransport(Socket socket, CoreRunner& runner, TimedSockets& closing)
      : SocketTransport{std::move(socket), runner}, closing_{closing} {}

  void send(std::string_view lines) override { write(lines); }

 private:
  void read() override {
    socket().async_read_some(asio::buffer(inbox_), [this, self = shared_from_this()](
                                                       const error_code& error, std::size_t size) {
      if (error == asio::error::eof) {
        on_end_of_input();
      } else if (error) {
        on_break();
      } else {
        on_input({inbox_.data(), size});
      }
    });
  }

  void finish() override { closing_.close_gently(std::move(socket()), take_outbox()); }

  TimedSockets& closing_;
  std::array<char, 64> inbox_{};  // small, as every idle player has one; most lines fit
};

}  // namespace

void serve_tcp(Socket socket, std::string address, CoreRunner& runner, TimedSockets& closing) {
  std::make_shared<TcpTransport>(std::move(socket), runner, closing)->open(std::move(address));
}

SocketTransport::SocketTransport(Socket socket, CoreRunner& runner)
    : socket_{std::move(socket)}, runner_{runner} {
  socket_.non_blocking(true);
}

void SocketTransport::open(std::string address) {
  id_ = runner_.connect(shared_from_this(), std::move(address));
  on_input({});
}

void SocketTransport::write(std::string_view bytes) {
  if (outbox_.empty()) {
    // Nearly always the kernel takes it all, and nothing is copied or waited for.
    bytes.remove_prefix(write_now(bytes));
    if (!bytes.empty()) write_when_possible();
  }
  outbox_.append(bytes);
}

void SocketTransport::close() {
  reader_.on_close();
  finish();
}

void SocketTransport::take(Reader::Step step) try {
  while (step == Reader::Step::feed) {
    const Receipt receipt = runner_.receive(id_, reader_.unread());
    step = reader_.on_fed(receipt, has_backlog());
  }
  if (step == Reader::Step::read) read();
  if (step == Reader::Step::give_way) give_way();
  if (step == Reader::Step::disconnect) on_break();
} catch (...) {
  on_break();  // nothing would read this socket again
  throw;       // to whoever runs the io_context, who logs it and goes on
}

/// A timer that is due queues up behind the sockets that have become ready. A posted handler would
/// run before them.
void SocketTransport::give_way() {
  const auto timer = std::make_shared<asio::steady_timer>(socket_.get_executor(), Clock::now());
  timer->async_wait([this, self = shared_from_this(), timer](const error_code&) {
    take(reader_.on_turn(has_backlog()));
  });
}

/// How many bytes are done with. On a broken socket that is all of them.
std::size_t SocketTransport::write_now(std::string_view bytes) {
  error_code error;
  const auto written = socket_.write_some(asio::buffer(bytes), error);
  if (!error || error == asio::error::would_block) return written;
  reader_.on_write_failed();
  return bytes.size();
}

void SocketTransport::write_when_possible() {
  socket_.async_wait(Socket::wait_write, [this, self = shared_from_this()](const error_code&) {
    outbox_.remove_first(write_now(outbox_.first(max_backlog)));
    has_backlog() ? write_when_possible() : take(reader_.on_backlog_sent());
  });
}

}  // namespace tictactoe::server
