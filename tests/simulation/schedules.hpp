#pragma once

#include "tests/simulation/stage.hpp"

// Real client cores and the real server core, under the schedule of moves, splits, delays, drops,
// silences, restarts and killed clients that the seed gives. Each throws at the first broken
// promise.

namespace tictactoe::simulation {

/// People come and go, in all kinds of room. The server also stalls.
Tally run_rooms(std::uint64_t seed);

Tally run_tournament(std::uint64_t seed);

/// In place of our clients, commands in any order, on a disk that is sometimes full. Whatever has
/// been saved, the server must start from it.
Tally run_random_commands(std::uint64_t seed);

}  // namespace tictactoe::simulation
