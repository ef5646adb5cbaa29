#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/engine/types.hpp"
#include "server/training/model.hpp"

namespace tictactoe::server::training {

/// Trains a model with AdamW from given weights or a random start. Most features are too rare to be
/// trained by themselves, so they are factorised: each is the sum of factors that it shares with
/// others, which are either player's part of it and each run in it.
class Trainer {
 public:
  static constexpr int batch_size = 512;

  /// It takes one step for each batch. The learning rate falls to zero at the last step.
  Trainer(std::int64_t total_steps, const std::optional<in_a_row::Weights>& start, Random& random);

  const Model& model() const { return model_; }

  /// Returns the mean loss.
  Loss train_epoch(std::span<const Example> examples);

 private:
  /// Holds the running means of a gradient and of its square.
  struct Moments {
    Floats mean{};
    Floats square{};
  };

  void randomise(Random& random);
  void step(const Model& gradients);
  void adam_update(Floats& numbers, const Floats& gradients, Moments& moments, float rate) const;
  void sum_factors();

  std::vector<std::vector<std::size_t>> factors_of_feature_;
  std::vector<Model::Embedding> factors_;
  std::vector<Model::Embedding> start_features_;  // The factors are added to these.
  Model model_;
  std::vector<Moments> moments_;
  float max_learning_rate_;
  std::int64_t total_steps_;
  std::int64_t steps_ = 0;
};

}  // namespace tictactoe::server::training
