#include "server/thinking/question_queue.hpp"

namespace tictactoe::server {
namespace {

/// A tenth of it is kept back for the answer's way to the player.
Clock::duration time_for(const Question& question) {
  constexpr Milliseconds longest{1000};
  const Milliseconds by_clock = question.clock ? Milliseconds{*question.clock} / 5 : longest;
  return std::min(by_clock, longest) * 9 / 10;
}

}  // namespace

void QuestionQueue::add(const Question& question, Time now) {
  const std::scoped_lock lock{mutex_};
  const Time due = now + time_for(question);
  open_.emplace(question.room, Job{question, ++jobs_added_, due});
  waiting_.emplace(due, question.room);
}

void QuestionQueue::forget(RoomId room) {
  const std::scoped_lock lock{mutex_};
  if (const auto job = open_.extract(room)) waiting_.erase({job.mapped().due, room});
}

void QuestionQueue::forget_all() {
  const std::scoped_lock lock{mutex_};
  open_.clear();
  waiting_.clear();
}

std::optional<QuestionQueue::Job> QuestionQueue::take_most_urgent() {
  const std::scoped_lock lock{mutex_};
  if (waiting_.empty()) return std::nullopt;
  return open_.at(waiting_.extract(waiting_.begin()).value().second);
}

bool QuestionQueue::is_time_to_stop(const Job& job, Time began, Time now) const {
  const std::scoped_lock lock{mutex_};
  const Time first_due = waiting_.empty() ? job.due : std::min(job.due, waiting_.begin()->first);
  const auto shares = 1 + (std::ssize(waiting_) + thread_count_ - 1) / thread_count_;
  return !is_open(job) || now >= began + (first_due - began) / shares;
}

bool QuestionQueue::finish(const Job& job) {
  const std::scoped_lock lock{mutex_};
  return is_open(job) && open_.erase(job.question.room) == 1;
}

bool QuestionQueue::is_open(const Job& job) const {
  const auto open = open_.find(job.question.room);
  return open != open_.end() && open->second.number == job.number;
}

}  // namespace tictactoe::server
