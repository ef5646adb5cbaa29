#pragma once

#include "common/game/level.hpp"
#include "server/engine/random.hpp"
#include "server/engine/turn.hpp"

namespace tictactoe::server::in_a_row {

/// A move of `easy` or `medium`. Neither looks ahead: they lengthen their own runs and block the
/// opponent's, the longer the likelier. `medium` answers every four and every open three. `easy`
/// overlooks the opponent's runs in some directions, as a beginner does.
Cell casual_move(const Turn& turn, Level level, Random& random);

}  // namespace tictactoe::server::in_a_row
