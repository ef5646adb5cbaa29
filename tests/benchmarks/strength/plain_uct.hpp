#pragma once

#include "server/engine/effort.hpp"
#include "server/engine/random.hpp"
#include "server/engine/turn.hpp"

namespace tictactoe::benchmark {

/// The textbook search for Ultimate: UCB1 with a constant of the root of two, one new node for each
/// wholly random playout, and the most visited move. It has the engine's own board and dice, so
/// that at equal time only the search is compared.
Cell plain_uct(const server::Turn& turn, server::Effort& effort, server::Random& random);

}  // namespace tictactoe::benchmark
