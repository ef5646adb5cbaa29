#pragma once

#include <experimental/simd>
#include <vector>

#include "server/engine/in_a_row/weights.hpp"
#include "server/training/examples.hpp"

namespace tictactoe::server::training {

using Floats = std::experimental::fixed_size_simd<float, in_a_row::channel_count>;

/// The numbers of the network in floating point, or the slope of the loss along each of them.
struct Model {
  struct OfView {
    Floats worth;
    Floats appeal;

    OfView& operator+=(const OfView& other) {
      worth += other.worth;
      appeal += other.appeal;
      return *this;
    }
  };

  in_a_row::Weights rounded() const;

  in_a_row::Layers<Floats> layers{};
  std::vector<OfView> views;
};

/// Every row of some Layers, so that they can be treated alike.
auto rows_of(auto& layers) {
  std::vector rows{&layers.summary_bias, &layers.to_worth, &layers.taste_bias};
  for (auto* layer : {&layers.from_mover, &layers.from_waiter, &layers.to_taste}) {
    for (auto& row : *layer) rows.push_back(&row);
  }
  return rows;
}

/// Cross-entropies.
struct Loss {
  double worth = 0;
  double appeal = 0;
};

/// Runs the network of in_a_row/network.hpp on an example, and adds its slopes to `slopes`.
Loss add_slopes(const Model& model, const Example& example, Model& slopes);

}  // namespace tictactoe::server::training
