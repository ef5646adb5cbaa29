#include "server/training/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

constexpr int need = Rules::gomoku().need();

/// Trained weights take smaller steps, so that they keep what their own games taught them.
constexpr float fresh_learning_rate = 0.012F;
constexpr float tuning_learning_rate = 0.004F;
constexpr float warmup_steps = 100;

/// Returns the part of a feature around the star that one player could use.
std::string_view up_to(char blocker, std::string_view feature) {
  feature = feature.substr(0, feature.find(blocker, feature.find('*')));
  return feature.substr(feature.rfind(blocker) + 1);
}

std::vector<std::string> factors_in(const std::string& feature) {
  std::vector<std::string> factors;
  const auto name = [&](std::string_view kind, std::string_view cells) {
    const std::string forwards{cells};
    factors.push_back(std::string{kind} + std::min(forwards, {cells.rbegin(), cells.rend()}));
  };
  if (feature == "*") return factors;
  name("whole ", feature);
  name("own ", up_to('X', feature));
  name("their ", up_to('O', feature));
  for (const std::string_view run : runs_in(feature, need)) {
    if (run.contains('O') && run.contains('X')) continue;
    name("run ", run);
    std::string marks{run};
    std::ranges::sort(marks);
    name("marks ", marks);
  }
  return factors;
}

}  // namespace

Trainer::Trainer(std::int64_t total_steps, const std::optional<Weights>& start, Random& random)
    : max_learning_rate_{start ? tuning_learning_rate : fresh_learning_rate},
      total_steps_{total_steps} {
  std::map<std::string, std::size_t> numbers;
  for (const std::string& feature : Lines::for_need(need).features()) {
    auto& factors = factors_of_feature_.emplace_back();
    for (const std::string& factor : factors_in(feature)) {
      factors.push_back(numbers.try_emplace(factor, numbers.size()).first->second);
    }
  }
  factors_.resize(numbers.size());
  moments_.resize(2 * factors_.size() + rows_of(model_.layers).size());

  if (start) {
    model_ = Model::of(*start);
  } else {
    model_.features.resize(factors_of_feature_.size());
    randomise(random);
  }
  start_features_ = model_.features;
  sum_factors();
}

void Trainer::randomise(Random& random) {
  const auto draw = [&](Floats& row, float mean, float spread) {
    for (int n = 0; n < channel_count; ++n) row[n] = std::normal_distribution{mean, spread}(random);
  };
  for (auto& [value, policy] : factors_) {
    draw(value, 0.005F, 0.015F);
    draw(policy, 0.005F, 0.015F);
  }
  for (Floats* row : rows_of(model_.layers)) draw(*row, 0, 0.1F);
  draw(model_.layers.hidden_bias, 0.3F, 0.1F);
  draw(model_.layers.policy_bias, 1, 4);
}

Loss Trainer::train_epoch(std::span<const Example> examples) {
  const auto count = static_cast<double>(examples.size());
  Loss mean;
  for (; examples.size() >= batch_size; examples = examples.subspan(batch_size)) {
    Model gradients{.features = std::vector<Model::Embedding>(model_.features.size())};
    for (const Example& example : examples.first(batch_size)) {
      const Loss loss = backpropagate(model_, example, gradients);
      mean = {mean.value + loss.value / count, mean.policy + loss.policy / count};
    }
    step(gradients);
  }
  return mean;
}

void Trainer::step(const Model& gradients) {
  std::vector<Model::Embedding> factor_gradients(factors_.size());
  for (std::size_t feature = 0; feature < gradients.features.size(); ++feature) {
    for (const std::size_t factor : factors_of_feature_[feature])
      factor_gradients[factor] += gradients.features[feature];
  }

  const auto done = static_cast<float>(++steps_);
  const float rate = max_learning_rate_ * std::min(done / warmup_steps, 1.0F) *
                     (1 - done / static_cast<float>(total_steps_ + 1));
  auto moments = moments_.begin();
  for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
    adam_update(factors_[factor].value, factor_gradients[factor].value, *moments++, rate);
    adam_update(factors_[factor].policy, factor_gradients[factor].policy, *moments++, rate);
  }
  const auto rows = rows_of(model_.layers);
  const auto row_gradients = rows_of(gradients.layers);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    adam_update(*rows[row], *row_gradients[row], *moments++, rate);
  }
  sum_factors();
}

void Trainer::adam_update(Floats& numbers, const Floats& gradients, Moments& moments,
                          float rate) const {
  constexpr float weight_decay = 0.05F;
  constexpr float epsilon = 0.5F;  // It keeps a rare factor from leaping at each example.
  const float square_rate = std::max(1 / static_cast<float>(steps_), 0.002F);
  moments.mean += 0.1F * (gradients - moments.mean);
  moments.square += square_rate * (gradients * gradients - moments.square);
  numbers -= rate * (moments.mean / (sqrt(moments.square) + epsilon) + weight_decay * numbers);
}

void Trainer::sum_factors() {
  model_.features = start_features_;
  for (std::size_t feature = 0; feature < model_.features.size(); ++feature) {
    for (const std::size_t factor : factors_of_feature_[feature])
      model_.features[feature] += factors_[factor];
    const Floats limit = 1.0F * Weights::limit / Weights::one;
    auto& [value, policy] = model_.features[feature];
    value = clamp(value, -limit, limit);
    policy = clamp(policy, -limit, limit);
  }
}

}  // namespace tictactoe::server::training
