#pragma once

#include "common/game/game.hpp"

namespace tictactoe::server {

/// What the computer is asked about: a position that has a legal move, and who is to make it.
/// Unlike a Game, it need not have come about by taking turns.
struct Turn {
  Rules rules;
  Position position;
  Mark mover;

  static Turn of(const Game& game) { return {game.rules(), game.position(), *game.turn()}; }
};

}  // namespace tictactoe::server
