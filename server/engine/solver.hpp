#pragma once

#include <vector>

#include "server/engine/types.hpp"

namespace tictactoe::server {

/// Searches a board of up to `max_perfect_cells` to the end of the game, and returns all the best
/// moves. A quicker win is better than a slower one.
std::vector<Cell> perfect_moves(const Turn& turn);

}  // namespace tictactoe::server
