#include "server/training/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;
using Layer = std::array<Floats, channel_count>;
using Part = Floats Model::Embedding::*;

/// Both losses shape the hidden layer, and the policy's has far larger gradients.
constexpr float policy_loss_weight = 0.1F;

const Lines& gomoku_lines() {
  static const Lines& lines = Lines::for_need(Rules::gomoku().need());
  return lines;
}

Floats forward(const Layer& layer, const Floats& input) {
  Floats output = 0;
  for (int n = 0; n < channel_count; ++n) output += layer[n] * input[n];
  return output;
}

/// Returns the gradient at the layer's input.
Floats backpropagate_layer(const Layer& layer, Layer& gradients, const Floats& input,
                           const Floats& gradient) {
  for (int n = 0; n < channel_count; ++n) gradients[n] += gradient * input[n];
  return Floats{[&](auto n) { return reduce(layer[n] * gradient); }};
}

/// Holds the activations of some cells, in one embedding and from one player's perspective.
class Activations {
 public:
  Activations(const Model& model, std::span<const CellLines> cells, Part part, Mark mark)
      : cells_{cells}, part_{part}, mark_{mark} {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      Floats sum = 0;
      for (const Line line : cells[cell]) sum += model.features[lines_.feature(line, mark)].*part;
      clipped_[cell] = min(max(sum, Floats{0}), Floats{1});
    }
  }

  Floats activation(std::size_t cell) const { return clipped_[cell] * clipped_[cell]; }

  Floats total() const {
    Floats sum = 0;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) sum += activation(cell);
    return sum;
  }

  void backward(std::size_t cell, const Floats& gradient, Model& gradients) const {
    // A sum that was clipped to 1 has no gradient.
    const Floats d_sum = 2 * (clipped_[cell] - floor(clipped_[cell])) * gradient;
    for (const Line line : cells_[cell]) {
      // Most lines are empty, and their embedding stays zero.
      const int feature = lines_.feature(line, mark_);
      if (feature != 0) gradients.features[feature].*part_ += d_sum;
    }
  }

 private:
  const Lines& lines_ = gomoku_lines();

  std::span<const CellLines> cells_;
  Part part_;
  Mark mark_;
  std::array<Floats, max_cells> clipped_;
};

/// It also adds to the gradient at the hidden layer.
float policy_loss(const Model& model, const Example& example, const Floats& hidden,
                  Model& gradients, Floats& d_hidden) {
  const Floats policy_weights = model.layers.policy_bias + forward(model.layers.to_policy, hidden);
  const Activations moves{model, std::span{example.cells}.first(example.move_count),
                          &Model::Embedding::policy, example.mover};
  std::vector<float> odds(example.move_count);
  for (std::size_t move = 0; move < odds.size(); ++move)
    odds[move] = reduce(policy_weights * moves.activation(move));
  const float top = std::ranges::max(odds);
  for (float& odd : odds) odd = std::exp(std::max(odd - top, -30.0F));
  const float all = std::reduce(odds.begin(), odds.end());

  Floats d_policy_weights = 0;
  for (std::size_t move = 0; move < odds.size(); ++move) {
    const float gradient =
        policy_loss_weight * (odds[move] / all - (move == example.best_move ? 1.0F : 0));
    d_policy_weights += moves.activation(move) * gradient;
    moves.backward(move, policy_weights * gradient, gradients);
  }
  gradients.layers.policy_bias += d_policy_weights;
  d_hidden += backpropagate_layer(model.layers.to_policy, gradients.layers.to_policy, hidden,
                                  d_policy_weights);
  return -std::log(odds[*example.best_move] / all);
}

Channels<std::int16_t> fixed_point(const Floats& numbers) {
  Channels<std::int16_t> quantised;
  for (int n = 0; n < channel_count; ++n) {
    quantised[n] = static_cast<std::int16_t>(std::lround(numbers[n] * Weights::one));
  }
  return quantised;
}

Floats floating_point(const Channels<std::int16_t>& numbers) {
  return Floats{[&](auto n) { return static_cast<float>(numbers[n]) / Weights::one; }};
}

}  // namespace

Model Model::of(const Weights& weights) {
  Model model;
  const auto from = rows_of(weights.layers);
  const auto to = rows_of(model.layers);
  for (std::size_t row = 0; row < from.size(); ++row) {
    to[row]->copy_from(from[row]->data(), std::experimental::element_aligned);
  }
  for (const auto& [value, policy] : weights.features) {
    model.features.push_back({.value = floating_point(value), .policy = floating_point(policy)});
  }
  return model;
}

Weights Model::quantised() const {
  Weights weights;
  const auto from = rows_of(layers);
  const auto to = rows_of(weights.layers);
  for (std::size_t row = 0; row < from.size(); ++row) {
    from[row]->copy_to(to[row]->data(), std::experimental::element_aligned);
  }
  for (const Embedding& feature : features) {
    weights.features.push_back(
        {.value = fixed_point(feature.value), .policy = fixed_point(feature.policy)});
  }
  return weights;
}

// Left to itself, g++ makes a call of each operation on Floats.
[[gnu::flatten]] Loss backpropagate(const Model& model, const Example& example, Model& gradients) {
  const auto& layers = model.layers;
  const Activations own{model, example.cells, &Model::Embedding::value, example.mover};
  const Activations theirs{model, example.cells, &Model::Embedding::value, other(example.mover)};
  const Floats own_total = own.total();
  const Floats their_total = theirs.total();
  const Floats hidden = max(layers.hidden_bias + forward(layers.from_mover, own_total) +
                                forward(layers.from_opponent, their_total),
                            Floats{0});

  const float logit = std::clamp(reduce(hidden * layers.to_value), -30.0F, 30.0F);
  Loss loss{.value = std::log1p(std::exp(logit)) - example.value_target * logit};
  const float d_logit = 1 / (1 + std::exp(-logit)) - example.value_target;
  gradients.layers.to_value += hidden * d_logit;
  Floats d_hidden = layers.to_value * d_logit;
  if (example.best_move) loss.policy = policy_loss(model, example, hidden, gradients, d_hidden);

  where(hidden == 0, d_hidden) = 0;
  gradients.layers.hidden_bias += d_hidden;
  const Floats d_own =
      backpropagate_layer(layers.from_mover, gradients.layers.from_mover, own_total, d_hidden);
  const Floats d_theirs = backpropagate_layer(layers.from_opponent, gradients.layers.from_opponent,
                                              their_total, d_hidden);
  for (std::size_t cell = 0; cell < example.cells.size(); ++cell) {
    own.backward(cell, d_own, gradients);
    theirs.backward(cell, d_theirs, gradients);
  }
  return loss;
}

}  // namespace tictactoe::server::training
