#pragma once

#include <vector>

#include "common/game/game.hpp"
#include "common/game/level.hpp"

namespace tictactoe::server {

/// The moves on the classic board that the computer rates best, and so picks among. The game must
/// be running.
std::vector<Cell> best_moves(const Game& game, Level level);

}  // namespace tictactoe::server
