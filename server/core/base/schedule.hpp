#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <variant>

#include "common/base/time.hpp"
#include "server/core/base/ids.hpp"

namespace tictactoe::server {

/// Every deadline, on a clock of the core's own that stands still while the server does.
/// While one is near, it asks to be called at each heartbeat. So a long gap between two calls
/// can only mean that the server was not running, and is left out of the time.
class Schedule {
 public:
  enum class Task { save_again, update_followers };

  /// Each has at most one deadline: to speak, to come back, for the next move or the next game, or
  /// for the end of its sleep.
  using Owner = std::variant<ConnectionId, PlayerId, RoomId, TournamentId, Task>;

  // In the shell's time.
  void set_real_time(Time real);
  Time next_call() const;

  // In the core's time.
  Time now() const { return now_; }
  void set(Owner owner, Time deadline);
  void cancel(Owner owner) { set(owner, never); }

  /// Whose deadline is the soonest, if it is to be enforced now.
  std::optional<Owner> take_due();

 private:
  using Queue = std::multimap<Time, Owner>;

  Clock::duration time_at_rest() const;

  Time real_;
  Time now_;
  Time reading_until_;
  Queue queue_;
  std::unordered_map<Owner, Queue::iterator> entries_;
};

}  // namespace tictactoe::server
