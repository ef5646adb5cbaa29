#pragma once

#include <algorithm>
#include <chrono>

namespace tictactoe {

/// Only the shells read this clock. The cores are told the time.
using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Seconds = std::chrono::seconds;
using Minutes = std::chrono::minutes;
using Milliseconds = std::chrono::milliseconds;

/// The deadline of something that has none.
inline constexpr Time never = Time::max();

/// Rounded up, so that a countdown shows zero only when the time is over.
template <class Unit>
Unit time_left(Time deadline, Time now) {
  return std::max(std::chrono::ceil<Unit>(deadline - now), Unit::zero());
}

}  // namespace tictactoe
