#pragma once

#include "server/engine/effort.hpp"
#include "server/engine/random.hpp"
#include "server/engine/turn.hpp"

namespace tictactoe::server::ultimate {

/// The best move by a Monte Carlo tree search, which also proves results where it can. Each playout
/// counts as one position. A tree that has reached `max_bytes` stops growing.
Cell search(const Turn& turn, std::size_t max_bytes, Effort& effort, Random& random);

}  // namespace tictactoe::server::ultimate
