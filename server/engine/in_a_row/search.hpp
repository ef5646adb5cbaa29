#pragma once

#include <span>

#include "server/engine/in_a_row/network.hpp"
#include "server/engine/in_a_row/transposition_table.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server::in_a_row {

/// A win has this value, less the number of plies that it takes.
inline constexpr int value_win = 30'000;

/// A value beyond this, on either side, is a proven result and not an estimate.
inline constexpr int value_proven = 20'000;

/// The search expects a win or a loss at this value, but has not tried every defence.
inline constexpr int value_hopeless = 20 * logit_scale;

struct SearchResult {
  int value = -value_win;  // It is from the mover's side.
  int move = no_move;
};

/// Returns the points, from 0 to 1, that a value stands for.
double expected_points(int value);

/// Returns the best move that iterative deepening finds with this effort. A move that needs no
/// thought comes at once, with the network's value.
SearchResult search(const Turn& turn, const Weights& weights, TranspositionTable& table,
                    Effort& effort, Random& random);

/// Searches likewise among the moves that are not excluded, even if only one is left.
Analysis analyse(const Turn& turn, std::span<const Cell> excluded, const Weights& weights,
                 TranspositionTable& table, Effort& effort, Random& random);

}  // namespace tictactoe::server::in_a_row
