#include "server/thinking/search_queue.hpp"

namespace tictactoe::server {
namespace {

/// A tenth of it is kept back for the result's way to the player.
Clock::duration time_for(const SearchRequest& request) {
  constexpr Milliseconds longest{1000};
  const Milliseconds by_clock = request.clock ? Milliseconds{*request.clock} / 5 : longest;
  return std::min(by_clock, longest) * 9 / 10;
}

}  // namespace

void SearchQueue::add(const SearchRequest& request, Time now) {
  const std::scoped_lock lock{mutex_};
  const Time due = now + time_for(request);
  open_.emplace(request.room, Job{request, ++jobs_added_, now, due});
  waiting_.emplace(due, request.room);
}

void SearchQueue::cancel(RoomId room) {
  const std::scoped_lock lock{mutex_};
  if (const auto job = open_.extract(room)) waiting_.erase({job.mapped().due, room});
}

void SearchQueue::cancel_all() {
  const std::scoped_lock lock{mutex_};
  open_.clear();
  waiting_.clear();
}

bool SearchQueue::has_waiting() const {
  const std::scoped_lock lock{mutex_};
  return !waiting_.empty();
}

std::optional<SearchQueue::Job> SearchQueue::take_most_urgent() {
  const std::scoped_lock lock{mutex_};
  if (waiting_.empty()) return std::nullopt;
  return open_.at(waiting_.extract(waiting_.begin()).value().second);
}

bool SearchQueue::is_time_to_stop(const Job& job, Time began, Time now) const {
  const std::scoped_lock lock{mutex_};
  if (!is_open(job)) return true;
  if (job.request.level < Level::hard) {
    return job.request.clock && now >= job.asked + Milliseconds{*job.request.clock} * 3 / 4;
  }
  const Time first_due = waiting_.empty() ? job.due : std::min(job.due, waiting_.begin()->first);
  const auto shares = 1 + (std::ssize(waiting_) + thread_count_ - 1) / thread_count_;
  return now >= began + (first_due - began) / shares;
}

bool SearchQueue::finish(const Job& job) {
  const std::scoped_lock lock{mutex_};
  return is_open(job) && open_.erase(job.request.room) == 1;
}

bool SearchQueue::is_open(const Job& job) const {
  const auto open = open_.find(job.request.room);
  return open != open_.end() && open->second.number == job.number;
}

}  // namespace tictactoe::server
