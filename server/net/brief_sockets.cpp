#include "server/net/brief_sockets.hpp"

#include <algorithm>

#include "server/core/base/limits.hpp"

namespace tictactoe::server {

void BriefSockets::hold(const std::shared_ptr<Socket>& socket, std::size_t unsent_bytes) {
  std::erase_if(held_, [](const Held& held) { return held.socket.expired(); });
  std::size_t unsent = unsent_bytes;
  for (const Held& held : held_) unsent += held.unsent_bytes;
  while (!held_.empty() && (std::ssize(held_) >= most_ || unsent > max_closing_backlogs)) {
    unsent -= held_.front().unsent_bytes;
    close_oldest();
  }
  held_.push_back({socket, unsent_bytes, Clock::now() + time_});
  if (held_.size() == 1) wait_for_oldest();
}

bool BriefSockets::empty() const {
  return std::ranges::all_of(held_, [](const Held& held) { return held.socket.expired(); });
}

void BriefSockets::close_oldest() {
  error_code ignored;
  if (const auto socket = held_.front().socket.lock()) socket->close(ignored);
  held_.pop_front();
}

void BriefSockets::wait_for_oldest() {
  timer_.expires_at(held_.front().deadline);
  timer_.async_wait([this](const error_code& cancelled) {
    if (cancelled) return;
    // Those whose time ran out while the server stood still are read first.
    while (!held_.empty() && held_.front().deadline <= timer_.expiry()) close_oldest();
    if (!held_.empty()) wait_for_oldest();
  });
}

}  // namespace tictactoe::server
