#pragma once

#include <optional>
#include <vector>

#include "server/engine/in_a_row/lines.hpp"
#include "server/training/played_game.hpp"

namespace tictactoe::server::training {

/// A position, and what the network should say of it.
struct Example {
  Mark mover{};
  std::vector<in_a_row::Star> stars;  // of the sensible moves, then of other cells that see a mark
  std::size_t move_count = 0;
  std::optional<std::size_t> best_move;  // none where all lose
  float chance = 0;                      // of the mover to win, with a draw as a half
};

/// The positions of a game in which a search would ask the network.
std::vector<Example> examples_from(const PlayedGame& game);

}  // namespace tictactoe::server::training
