#pragma once

#include <cstdint>

namespace tictactoe::simulation {

/// What a schedule got done. Shows that the checks had something to check.
struct Tally {
  std::int64_t moves = 0;
  std::int64_t returns = 0;
};

/// Real client cores and the real server core, under the schedule of moves, splits, delays, drops,
/// silences, stalls and killed clients that the seed gives. Throws at the first broken promise.
Tally run_schedule(std::uint64_t seed);

}  // namespace tictactoe::simulation
