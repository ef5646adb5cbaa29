#include "server/training/fitter.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

constexpr int need = Rules::gomoku().need();

constexpr float highest_rate = 0.012F;
constexpr float steps_to_warm_up = 100;

/// As far from the star as one player could use a view.
std::string_view up_to(char blocker, std::string_view view) {
  view = view.substr(0, view.find(blocker, view.find('*')));
  return view.substr(view.rfind(blocker) + 1);
}

std::vector<std::string> traits_in(const std::string& view) {
  std::vector<std::string> traits;
  const auto name = [&](std::string_view kind, std::string_view cells) {
    const std::string forwards{cells};
    traits.push_back(std::string{kind} + std::min(forwards, {cells.rbegin(), cells.rend()}));
  };
  if (view == "*") return traits;
  name("whole ", view);
  name("own ", up_to('X', view));
  name("their ", up_to('O', view));
  for (const std::string_view run : runs_in(view, need)) {
    if (run.contains('O') && run.contains('X')) continue;
    name("run ", run);
    std::string marks{run};
    std::ranges::sort(marks);
    name("marks ", marks);
  }
  return traits;
}

}  // namespace

Fitter::Fitter(std::int64_t total_steps, Random& random) : total_steps_{total_steps} {
  std::map<std::string, std::size_t> numbers;
  for (const std::string& view : Lines::for_need(need).views()) {
    auto& traits = traits_of_view_.emplace_back();
    for (const std::string& trait : traits_in(view)) {
      traits.push_back(numbers.try_emplace(trait, numbers.size()).first->second);
    }
  }
  traits_.resize(numbers.size());
  momenta_.resize(2 * traits_.size() + rows_of(model_.layers).size());

  const auto scatter = [&](Floats& row, float mean, float spread) {
    for (int n = 0; n < channel_count; ++n) row[n] = std::normal_distribution{mean, spread}(random);
  };
  for (auto& [worth, appeal] : traits_) {
    scatter(worth, 0.005F, 0.015F);
    scatter(appeal, 0.005F, 0.015F);
  }
  for (Floats* row : rows_of(model_.layers)) scatter(*row, 0, 0.1F);
  scatter(model_.layers.summary_bias, 0.3F, 0.1F);
  scatter(model_.layers.taste_bias, 1, 4);
  add_up_views();
}

Loss Fitter::learn_from(std::span<const Example> examples) {
  const auto count = static_cast<double>(examples.size());
  Loss mean;
  for (; examples.size() >= batch_size; examples = examples.subspan(batch_size)) {
    Model slopes{.views = std::vector<Model::OfView>(model_.views.size())};
    for (const Example& example : examples.first(batch_size)) {
      const Loss loss = add_slopes(model_, example, slopes);
      mean = {mean.worth + loss.worth / count, mean.appeal + loss.appeal / count};
    }
    step(slopes);
  }
  return mean;
}

void Fitter::step(const Model& slopes) {
  std::vector<Model::OfView> trait_slopes(traits_.size());
  for (std::size_t view = 0; view < slopes.views.size(); ++view) {
    for (const std::size_t trait : traits_of_view_[view]) trait_slopes[trait] += slopes.views[view];
  }

  const auto done = static_cast<float>(++steps_);
  const float rate = highest_rate * std::min(done / steps_to_warm_up, 1.0F) *
                     (1 - done / static_cast<float>(total_steps_ + 1));
  auto momentum = momenta_.begin();
  for (std::size_t trait = 0; trait < traits_.size(); ++trait) {
    descend(traits_[trait].worth, trait_slopes[trait].worth, *momentum++, rate);
    descend(traits_[trait].appeal, trait_slopes[trait].appeal, *momentum++, rate);
  }
  const auto rows = rows_of(model_.layers);
  const auto row_slopes = rows_of(slopes.layers);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    descend(*rows[row], *row_slopes[row], *momentum++, rate);
  }
  add_up_views();
}

void Fitter::descend(Floats& numbers, const Floats& slopes, Momentum& momentum, float rate) const {
  constexpr float decay = 0.05F;
  constexpr float least_slope = 0.5F;  // keeps a rare trait from leaping at each example
  const float fresh_share = std::max(1 / static_cast<float>(steps_), 0.002F);
  momentum.slope += 0.1F * (slopes - momentum.slope);
  momentum.square += fresh_share * (slopes * slopes - momentum.square);
  numbers -= rate * (momentum.slope / (sqrt(momentum.square) + least_slope) + decay * numbers);
}

void Fitter::add_up_views() {
  model_.views.assign(traits_of_view_.size(), {});
  for (std::size_t view = 0; view < model_.views.size(); ++view) {
    for (const std::size_t trait : traits_of_view_[view]) model_.views[view] += traits_[trait];
    const Floats limit = 1.0F * Weights::limit / Weights::one;
    auto& [worth, appeal] = model_.views[view];
    worth = clamp(worth, -limit, limit);
    appeal = clamp(appeal, -limit, limit);
  }
}

}  // namespace tictactoe::server::training
