#pragma once

#include <functional>
#include <string>

#include "benchmarks/driver/server_process.hpp"
#include "common/base/time.hpp"

namespace tictactoe::benchmark {

/// Bots that answer at once with the first free cell, so that all their classic games are alike.
/// Bot N sends `entry_of(N)`. In a tournament it plays to the end, and elsewhere it asks for
/// another game until it has had `games_each`. Returns the time from the first connection to the
/// last result.
Clock::duration run_bots(const ServerProcess& server, int count, int games_each,
                         const std::function<std::string(int)>& entry_of);

}  // namespace tictactoe::benchmark
