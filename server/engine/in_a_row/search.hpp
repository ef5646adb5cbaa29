#pragma once

#include "server/engine/in_a_row/network.hpp"
#include "server/engine/in_a_row/transposition_table.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server::in_a_row {

/// A win has this value, less the number of plies that it takes.
inline constexpr int value_win = 30'000;

/// A value beyond this, on either side, is a proven result and not an estimate.
inline constexpr int value_proven = 20'000;

struct SearchResult {
  int value = -value_win;  // It is from the mover's side.
  int move = no_move;
};

/// Returns the best move that iterative deepening finds with this effort.
SearchResult search(const Turn& turn, const Weights& weights, TranspositionTable& table,
                    Effort& effort, Random& random);

}  // namespace tictactoe::server::in_a_row
