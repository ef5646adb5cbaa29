#pragma once

#include <vector>

#include "common/game/level.hpp"
#include "server/engine/turn.hpp"

// The levels that rate every move, and so can name all that are equally good.

namespace tictactoe::server {

/// On a board of up to `max_perfect_cells`.
std::vector<Cell> perfect_moves(const Turn& turn);

/// On the classic board, where no level needs longer than a few microseconds.
std::vector<Cell> classic_moves(const Turn& turn, Level level);

}  // namespace tictactoe::server
