#pragma once

#include <experimental/simd>
#include <vector>

#include "server/engine/in_a_row/network.hpp"
#include "server/training/self_play.hpp"

namespace tictactoe::server::training {

using Floats = std::experimental::fixed_size_simd<float, in_a_row::channel_count>;

/// Holds the network's parameters in floating point, or the gradient of the loss for each of them.
struct Model {
  struct Embedding {
    Floats value;
    Floats policy;

    Embedding& operator+=(const Embedding& other) {
      value += other.value;
      policy += other.policy;
      return *this;
    }
  };

  static Model of(const in_a_row::Weights& weights);
  in_a_row::Weights quantised() const;

  in_a_row::Layers<Floats> layers{};
  std::vector<Embedding> features;
};

/// Returns every row of some Layers, so that they can be treated alike.
auto rows_of(auto& layers) {
  std::vector rows{&layers.hidden_bias, &layers.to_value, &layers.policy_bias};
  for (auto* layer : {&layers.from_mover, &layers.from_opponent, &layers.to_policy}) {
    for (auto& row : *layer) rows.push_back(&row);
  }
  return rows;
}

/// Both losses are cross-entropies.
struct Loss {
  double value = 0;
  double policy = 0;
};

/// Runs the network of in_a_row/network.hpp on an example, and adds its gradients to `gradients`.
Loss backpropagate(const Model& model, const Example& example, Model& gradients);

}  // namespace tictactoe::server::training
