#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "server/core/base/shell.hpp"

namespace tictactoe::server {

/// The open requests, and how long each may be searched. Any thread may use it.
///
/// A result is due after a second at most, or after a fifth of the room's clock. The most urgent
/// request is taken first, and all that wait share the time until one of them is due. A level
/// below `hard` has a fixed amount of work, and is stopped only when its clock is nearly out.
class SearchQueue {
 public:
  struct Job {
    SearchRequest request;
    std::uint64_t number = 0;  // tells it from the room's other requests
    Time asked;
    Time due;
  };

  explicit SearchQueue(int thread_count) : thread_count_{thread_count} {}

  void add(const SearchRequest& request, Time now);
  void cancel(RoomId room);
  void cancel_all();

  bool has_waiting() const;
  std::optional<Job> take_most_urgent();
  bool is_time_to_stop(const Job& job, Time began, Time now) const;

  /// Whether its result is still wanted.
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
