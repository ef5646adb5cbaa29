#pragma once

#include <vector>

#include "common/game/game.hpp"
#include "common/game/level.hpp"

namespace tictactoe::server {

/// The moves that the computer rates best, and so picks among.
/// The game must be running, and the level must exist on its board.
std::vector<Cell> best_moves(const Game& game, Level level);

}  // namespace tictactoe::server
