#pragma once

#include "server/engine/types.hpp"

namespace tictactoe::benchmark {

/// Runs the textbook search on Ultimate: UCB1 with a constant of the root of two, one new node for
/// each wholly random playout, and the most visited move. It uses the engine's own board and random
/// numbers, so that at equal time only the search is compared.
Cell plain_uct(const server::Turn& turn, server::Effort& effort, server::Random& random);

}  // namespace tictactoe::benchmark
