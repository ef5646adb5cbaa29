#include "server/core/schedule.hpp"

#include <utility>

namespace tictactoe::server {

bool Schedule::ring_next() {
  if (next_deadline() > now_) return false;
  const Entry due = std::move(entries_.begin()->second);
  due.alarm->cancel();
  due.action();
  return true;
}

void Alarm::set(Clock::duration delay, std::function<void()> action) {
  cancel();
  entry_ = schedule_.entries_.emplace(schedule_.now() + delay,
                                      Schedule::Entry{.alarm = this, .action = std::move(action)});
}

void Alarm::cancel() {
  if (entry_) schedule_.entries_.erase(*entry_);
  entry_.reset();
}

}  // namespace tictactoe::server
