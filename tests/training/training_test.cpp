#include <cmath>
#include <sstream>

#include <gtest/gtest.h>

#include "server/training/self_play.hpp"
#include "server/training/trainer.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

TEST(Training, LearnsFromStoredGamesAndTheEngineComputesWhatWasTrained) {
  Random random{7133};
  std::stringstream file;
  play_games(Weights::handcrafted(5), 1, 1, random, file);
  const auto of_game = read_examples(file);
  std::vector<Example> examples;
  while (examples.size() < Trainer::batch_size)
    examples.insert(examples.end(), of_game.begin(), of_game.end());

  Trainer trainer{100, random};
  const Loss first = trainer.train_epoch(examples);
  trainer.train_epoch(examples);
  const Loss third = trainer.train_epoch(examples);
  EXPECT_LT(third.value, first.value);
  EXPECT_LT(third.policy, first.policy);

  // With a sure win as the goal, the loss is a function of the value alone.
  Example opening = of_game.front();
  opening.value_target = 1;
  Model gradients = trainer.model();
  const double trained =
      -std::log(std::expm1(backpropagate(trainer.model(), opening, gradients).value));
  const Weights weights = Weights::from_bytes(trainer.model().quantised().bytes());
  Board board{Turn::of({Rules::gomoku(), Mark::o})};
  std::istringstream numbers{file.str()};
  int opening_length = 0;
  numbers >> opening_length;
  for (int cell = 0; opening_length-- > 0 && numbers >> cell;) board.play(cell);
  EXPECT_NEAR(evaluate(weights, board).value, trained * logit_scale, 5);
}

}  // namespace
}  // namespace tictactoe::server::training
