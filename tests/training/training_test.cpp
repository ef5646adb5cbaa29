#include <cmath>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/engine/openings.hpp"
#include "server/training/opening_finder.hpp"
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

  Trainer trainer{100, std::nullopt, random};
  const Loss first = trainer.train_epoch(examples);
  trainer.train_epoch(examples);
  const Loss third = trainer.train_epoch(examples);
  EXPECT_LT(third.value, first.value);
  EXPECT_LT(third.policy, first.policy);

  // With a sure win as the goal, the loss is a function of the value alone.
  Example opening = of_game.back();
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
  // The engine rounds each activation down, which a barely trained network feels the most.
  EXPECT_NEAR(evaluate(weights, board).value, trained * logit_scale, logit_scale / 10.0);
  EXPECT_GT(std::abs(trained), 0.5);
}

TEST(Training, BeginsWithExactlyTheWeightsThatItIsGiven) {
  Random random{7133};
  const Weights& weights = Weights::for_need(5);
  EXPECT_EQ(Trainer(100, weights, random).model().quantised().bytes(), weights.bytes());
}

// Such a channel changes no move's probability. If unlikely moves are left out of its gradient, its
// weight grows at every step, and a long run diverges.
TEST(Training, APolicyChannelThatIsTheSameForAllMovesHasNoGradient) {
  Random random{7133};
  const Weights& weights = Weights::for_need(5);
  std::stringstream file;
  play_games(weights, 1, 1, random, file);
  Model model = Model::of(weights);
  for (Model::Embedding& feature : model.features) feature.policy[0] = 1;

  Model gradients{.features = std::vector<Model::Embedding>(model.features.size())};
  for (const Example& example : read_examples(file)) backpropagate(model, example, gradients);
  EXPECT_NEAR(gradients.layers.policy_bias[0], 0, 1e-4);
  EXPECT_GT(hmax(abs(gradients.layers.policy_bias)), 1e-3);
}

TEST(Openings, AShapeIgnoresTurnsShiftsAndOrderButNotSides) {
  const OpeningShape shape = shape_of({{2, 2}, {3, 2}, {2, 5}});
  EXPECT_EQ(shape_of({{9, 7}, {6, 6}, {6, 7}}), shape);
  EXPECT_NE(shape_of({{3, 2}, {2, 2}, {2, 5}}), shape);
}

TEST(Openings, ThereAre200ShapesOfThreeToSixLegalMovesInEverySymmetry) {
  std::set<OpeningShape> shapes;
  std::set<std::string> boards;
  for (std::size_t number = 0; number < opening_count(); ++number) {
    const auto moves = opening(number);
    EXPECT_GE(moves.size(), 3);
    EXPECT_LE(moves.size(), 6);
    boards.insert(play_out(Rules::gomoku(), Mark::o, moves).value().position().cells().str());
    shapes.insert(shape_of(moves));
  }
  EXPECT_GE(shapes.size(), 200);
  EXPECT_EQ(shapes.size() * symmetry_count, opening_count());
  EXPECT_GT(boards.size(), opening_count() * 9 / 10);  // A few are their own mirror images.
}

TEST(Openings, TheFinderWritesALineForEach) {
  Random random{7133};
  std::stringstream file;
  find_openings(Weights::for_need(5), 2, 1, random, file);
  EXPECT_THAT(file.str(), testing::MatchesRegex("//[^\n]*\n(\\{[3-6], \\{[0-9, ]+\\}\\},\n){2}"));
}

}  // namespace
}  // namespace tictactoe::server::training
