#include "server/core/base/schedule.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::server {
namespace {

constexpr Milliseconds heartbeat{250};
constexpr Milliseconds longest_gap = 2 * heartbeat;

/// No heartbeat is needed until a deadline is this near, so a room that sleeps wakes nobody.
constexpr std::chrono::minutes horizon{15};

/// A server that was held up may have input waiting, and reads for this long before it judges.
constexpr Milliseconds reading_time{100};

}  // namespace

void Schedule::set_real_time(Time real) {
  const auto gap = real - std::exchange(real_, real);
  if (queue_.empty() || gap <= time_at_rest() + longest_gap) {
    now_ += gap;
  } else {
    now_ += time_at_rest();
    reading_until_ = now_ + reading_time;
  }
}

Time Schedule::next_call() const {
  if (queue_.empty()) return never;
  const Time due = std::max(queue_.begin()->first, reading_until_);
  return real_ + std::clamp<Clock::duration>(due - now_, {}, time_at_rest() + heartbeat);
}

Clock::duration Schedule::time_at_rest() const {
  return std::max<Clock::duration>(queue_.begin()->first - now_ - horizon, {});
}

void Schedule::set(Owner owner, Time deadline) {
  if (const auto old = entries_.extract(owner)) queue_.erase(old.mapped());
  if (deadline != never) entries_.emplace(owner, queue_.emplace(deadline, owner));
}

std::optional<Schedule::Owner> Schedule::take_due() {
  if (next_call() > real_) return std::nullopt;
  const auto [time, owner] = *queue_.begin();

  // Each deadline waits at most once, or a server that is always late would enforce none.
  constexpr Milliseconds on_time{2};
  if (now_ > time + on_time && time > reading_until_) {
    reading_until_ = now_ + reading_time;
    return std::nullopt;
  }
  cancel(owner);
  return owner;
}

}  // namespace tictactoe::server
