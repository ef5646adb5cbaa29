#include "server/net/transport.hpp"

#include <utility>

namespace tictactoe::server {

void Transport::open(Arrival arrival) {
  id_ = switchboard_.connect(shared_from_this(), std::move(arrival));
  if (!closed_) read();
}

void Transport::close() {
  closed_ = true;
  finish();
}

void Transport::received(std::string_view bytes) {
  while (!bytes.empty() && !closed_ && backlog() == 0) {
    bytes.remove_prefix(switchboard_.receive(id_, bytes));
  }
  if (closed_) return;
  unread_ = bytes;
  paused_ = backlog() > 0;
  if (!paused_) read();
}

void Transport::drained() {
  if (paused_) received(unread_);
}

}  // namespace tictactoe::server
