#pragma once

#include <functional>
#include <map>
#include <optional>

#include "common/base/time.hpp"

namespace tictactoe::server {

class Alarm;

/// The time as the core was last told it, and every deadline, soonest first.
class Schedule {
 public:
  Time now() const { return now_; }
  void set_now(Time now) { now_ = now; }

  Time next_deadline() const { return entries_.empty() ? never : entries_.begin()->first; }

  /// Rings the soonest alarm if it is due, and says whether it was.
  bool ring_next();

 private:
  friend class Alarm;

  struct Entry {
    Alarm* alarm;
    std::function<void()> action;
  };
  using Entries = std::multimap<Time, Entry>;

  Time now_;
  Entries entries_;
};

/// One deadline. It ends with its owner, so an action never runs for something that is gone.
class Alarm {
 public:
  explicit Alarm(Schedule& schedule) : schedule_{schedule} {}
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm() { cancel(); }

  /// Replaces any earlier deadline. The action may destroy this alarm.
  void set(Clock::duration delay, std::function<void()> action);
  void cancel();

  /// Nothing unless the alarm is set.
  template <class Unit>
  std::optional<Unit> left() const {
    if (!entry_) return std::nullopt;
    return time_left<Unit>((*entry_)->first, schedule_.now());
  }

 private:
  friend class Schedule;

  Schedule& schedule_;
  std::optional<Schedule::Entries::iterator> entry_;
};

}  // namespace tictactoe::server
