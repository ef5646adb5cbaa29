#include "server/net/socket_transport.hpp"

#include <utility>

namespace tictactoe::server {

void SocketTransport::open(std::string address) {
  id_ = runner_.connect(shared_from_this(), std::move(address));
  if (!closed_) read();
}

void SocketTransport::close() {
  closed_ = true;
  finish();
}

void SocketTransport::received(std::string_view bytes) {
  while (!bytes.empty() && !closed_ && backlog() == 0) {
    bytes.remove_prefix(runner_.receive(id_, bytes));
  }
  if (closed_) return;
  unread_ = bytes;
  paused_ = backlog() > 0;
  if (!paused_) read();
}

void SocketTransport::drained() {
  if (paused_) received(unread_);
}

}  // namespace tictactoe::server
