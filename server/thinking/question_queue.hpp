#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "server/core/base/thinker.hpp"

namespace tictactoe::server {

/// The open questions, and how long each may be thought about. Any thread may use it.
///
/// An answer is due after a second at most, or after a fifth of the room's clock. The most urgent
/// question is taken first, and all that wait share the time until one of them is due.
class QuestionQueue {
 public:
  struct Job {
    Question question;
    std::uint64_t number = 0;  // tells it from the room's other questions
    Time due;
  };

  explicit QuestionQueue(int thread_count) : thread_count_{thread_count} {}

  void add(const Question& question, Time now);
  void forget(RoomId room);
  void forget_all();

  std::optional<Job> take_most_urgent();
  bool is_time_to_stop(const Job& job, Time began, Time now) const;

  /// Whether its answer is still wanted.
  bool finish(const Job& job);

 private:
  bool is_open(const Job& job) const;

  int thread_count_;
  mutable std::mutex mutex_;
  std::uint64_t jobs_added_ = 0;
  std::map<RoomId, Job> open_;
  std::set<std::pair<Time, RoomId>> waiting_;  // those that are not taken yet, by when they are due
};

}  // namespace tictactoe::server
