#pragma once

#include "server/engine/in_a_row/search.hpp"
#include "server/training/played_game.hpp"

namespace tictactoe::server::training {

/// Lets the search play gomoku against itself, from random openings that it finds about even.
class SelfPlay {
 public:
  SelfPlay(const in_a_row::Weights& weights, int positions_a_move, std::uint64_t seed)
      : weights_{weights}, positions_a_move_{positions_a_move}, random_{seed} {}

  PlayedGame play_game();

 private:
  in_a_row::Choice search(const Game& game, int positions);
  int draw(int least, int most);
  std::vector<int> random_opening();
  bool is_even(const Game& game);
  Cell other_fair_move(const Game& game);

  const in_a_row::Weights& weights_;
  int positions_a_move_;
  Random random_;
  in_a_row::PositionTable table_{1 << 18};
};

}  // namespace tictactoe::server::training
