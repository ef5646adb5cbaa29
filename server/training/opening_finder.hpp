#pragma once

#include <cstdint>
#include <ostream>
#include <utility>
#include <vector>

#include "server/engine/in_a_row/network.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server::training {

/// Each mark is its side and its cell's index.
using OpeningShape = std::vector<std::pair<int, int>>;

/// Two openings have the same shape if one is the other turned, mirrored or moved.
OpeningShape shape_of(const std::vector<Cell>& moves);

/// Writes openings of different shapes that stay even in self-play, as the lines of
/// server/engine/openings.inc.
void find_openings(const in_a_row::Weights& weights, std::int64_t count,
                   std::int64_t positions_per_move, Random& random, std::ostream& out);

}  // namespace tictactoe::server::training
