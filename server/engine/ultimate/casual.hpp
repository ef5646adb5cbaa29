#pragma once

#include "common/game/level.hpp"
#include "server/engine/random.hpp"
#include "server/engine/turn.hpp"

namespace tictactoe::server::ultimate {

/// A move of `easy` or `medium`. `easy` likes to win and to block small boards, and does not mind
/// where it sends the opponent. `medium` minds that too, and sees no further.
Cell casual_move(const Turn& turn, Level level, Random& random);

}  // namespace tictactoe::server::ultimate
