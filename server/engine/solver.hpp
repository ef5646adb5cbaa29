#pragma once

#include <span>
#include <vector>

#include "server/engine/types.hpp"

namespace tictactoe::server {

/// Searches a board of up to `max_perfect_cells` to the end of the game, and returns all the best
/// moves. A quicker win is better than a slower one.
std::vector<Cell> perfect_moves(const Turn& turn);

/// Does the same for a player who sees a win or a loss only if it comes within so many moves.
std::vector<Cell> best_moves_within(const Turn& turn, int horizon);

/// Returns a best move that is not excluded, with its exact chance.
Analysis solve(const Turn& turn, std::span<const Cell> excluded);

}  // namespace tictactoe::server
