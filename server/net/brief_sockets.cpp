#include "server/net/brief_sockets.hpp"

#include <utility>

namespace tictactoe::server {

std::shared_ptr<Socket> BriefSockets::hold(Socket socket) {
  std::erase_if(held_, [](const Held& held) { return held.socket.expired(); });
  if (std::ssize(held_) >= most_) close_oldest();

  auto shared = std::make_shared<Socket>(std::move(socket));
  held_.push_back({.socket = shared, .deadline = Clock::now() + time_});
  if (held_.size() == 1) wait_for_oldest();
  return shared;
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
    while (!held_.empty() && held_.front().deadline <= Clock::now()) close_oldest();
    if (!held_.empty()) wait_for_oldest();
  });
}

}  // namespace tictactoe::server
