#pragma once

#include <span>
#include <vector>

#include "server/engine/random.hpp"
#include "server/training/model.hpp"

namespace tictactoe::server::training {

/// Moves a model down its slopes with AdamW, from a random start.
///
/// Most views are too rare to be fitted by themselves. So each is the sum of its traits, which it
/// shares with others: either player's part of it, and each run in it.
class Fitter {
 public:
  static constexpr int batch_size = 512;

  /// It takes a step for each batch. The steps get shorter, down to nothing at the last.
  Fitter(std::int64_t total_steps, Random& random);

  const Model& model() const { return model_; }

  /// Gives the mean loss.
  Loss learn_from(std::span<const Example> examples);

 private:
  /// Running means of a number's slope and of its square.
  struct Momentum {
    Floats slope{};
    Floats square{};
  };

  void step(const Model& slopes);
  void descend(Floats& numbers, const Floats& slopes, Momentum& momentum, float rate) const;
  void add_up_views();

  std::vector<std::vector<std::size_t>> traits_of_view_;
  std::vector<Model::OfView> traits_;
  Model model_;
  std::vector<Momentum> momenta_;
  std::int64_t total_steps_;
  std::int64_t steps_ = 0;
};

}  // namespace tictactoe::server::training
