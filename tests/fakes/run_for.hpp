#pragma once

#include <algorithm>

#include "server/core/core.hpp"

namespace tictactoe::test {

/// Moves `now` on as the server's timer would, from one deadline to the next.
inline void run_for(server::Core& core, Time& now, Clock::duration time) {
  const Time end = now + time;
  while (core.next_deadline() <= end) core.advance_to(now = std::max(now, core.next_deadline()));
  now = end;
}

}  // namespace tictactoe::test
