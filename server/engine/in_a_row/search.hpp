#pragma once

#include "server/engine/in_a_row/alpha_beta.hpp"
#include "server/engine/random.hpp"

namespace tictactoe::server::in_a_row {

struct Choice {
  Cell cell;
  int worth;  // to the mover
};

/// The best move that ever deeper searches find with this effort, on any board of marks in a row.
Choice search(const Turn& turn, const Weights& weights, PositionTable& table, Effort& effort,
              Random& random);

}  // namespace tictactoe::server::in_a_row
