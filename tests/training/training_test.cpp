#include <cmath>
#include <sstream>

#include <gtest/gtest.h>

#include "server/training/fitter.hpp"
#include "server/training/self_play.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

TEST(Training, LearnsFromStoredGamesAndTheEngineComputesWhatWasFitted) {
  const Weights plain = Weights::counting_runs(5);
  SelfPlay self_play{plain, 1, 7133};
  std::stringstream file;
  file << self_play.play_game();
  PlayedGame game;
  file >> game;
  const auto of_game = examples_from(game);
  std::vector<Example> examples;
  while (examples.size() < Fitter::batch_size)
    examples.insert(examples.end(), of_game.begin(), of_game.end());

  Random random{7133};
  Fitter fitter{100, random};
  const Loss first = fitter.learn_from(examples);
  fitter.learn_from(examples);
  const Loss third = fitter.learn_from(examples);
  EXPECT_LT(third.worth, first.worth);
  EXPECT_LT(third.appeal, first.appeal);

  // With a sure win as the goal, the loss is a function of the worth alone.
  Example opening = of_game.front();
  opening.chance = 1;
  Model slopes = fitter.model();
  const double fitted = -std::log(std::expm1(add_slopes(fitter.model(), opening, slopes).worth));
  const Weights weights = Weights::from_bytes(fitter.model().rounded().bytes());
  Board board{Turn::of({Rules::gomoku(), Mark::o})};
  for (const int cell : game.opening) board.play(cell);
  const Summary summary = summarise(weights, add_up_totals(weights, board), board.mover());
  EXPECT_NEAR(worth(weights, summary), fitted * per_logit, 5);
}

}  // namespace
}  // namespace tictactoe::server::training
