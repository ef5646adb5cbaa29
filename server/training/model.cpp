#include "server/training/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "server/engine/in_a_row/cell_set.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;
using Layer = std::array<Floats, channel_count>;
using Part = Floats Model::OfView::*;

/// Both losses shape the summary, and that of the appeal has far steeper slopes.
constexpr float appeal_share = 0.1F;

const Lines& gomoku_lines() {
  static const Lines& lines = Lines::for_need(Rules::gomoku().need());
  return lines;
}

Floats output_of(const Layer& layer, const Floats& input) {
  Floats output = 0;
  for (int n = 0; n < channel_count; ++n) output += layer[n] * input[n];
  return output;
}

/// Gives the slope at the layer's input.
Floats back_through(const Layer& layer, Layer& slopes, const Floats& input, const Floats& slope) {
  for (int n = 0; n < channel_count; ++n) slopes[n] += slope * input[n];
  return Floats{[&](auto n) { return reduce(layer[n] * slope); }};
}

/// Some cells, in one set of channels and as one player sees them.
class Cells {
 public:
  Cells(const Model& model, std::span<const Star> stars, Part part, Mark mark)
      : stars_{stars}, part_{part}, mark_{mark} {
    for (std::size_t cell = 0; cell < stars.size(); ++cell) {
      Floats sum = 0;
      for (const Line line : stars[cell]) sum += model.views[lines_.view(line, mark)].*part;
      cut_[cell] = clamp(sum, Floats{0}, Floats{1});
    }
  }

  Floats activity(std::size_t cell) const { return cut_[cell] * cut_[cell]; }

  Floats total() const {
    Floats sum = 0;
    for (std::size_t cell = 0; cell < stars_.size(); ++cell) sum += activity(cell);
    return sum;
  }

  void pass_back(std::size_t cell, const Floats& slope, Model& slopes) const {
    Floats at_sum = 2 * cut_[cell] * slope;
    where(cut_[cell] == 1, at_sum) = 0;
    for (const Line line : stars_[cell]) slopes.views[lines_.view(line, mark_)].*part_ += at_sum;
  }

 private:
  const Lines& lines_ = gomoku_lines();

  std::span<const Star> stars_;
  Part part_;
  Mark mark_;
  std::array<Floats, max_cells> cut_;
};

/// Adds to the slope at the summary too.
float appeal_loss(const Model& model, const Example& example, const Floats& summary, Model& slopes,
                  Floats& at_summary) {
  const Floats taste = model.layers.taste_bias + output_of(model.layers.to_taste, summary);
  const Cells moves{model, std::span{example.stars}.first(example.move_count),
                    &Model::OfView::appeal, example.mover};
  std::vector<float> odds(example.move_count);
  for (std::size_t move = 0; move < odds.size(); ++move)
    odds[move] = reduce(taste * moves.activity(move));
  const float top = std::ranges::max(odds);
  for (float& odd : odds) odd = std::exp(std::max(odd - top, -30.0F));
  const float all = std::reduce(odds.begin(), odds.end());

  Floats at_taste = 0;
  for (std::size_t move = 0; move < odds.size(); ++move) {
    const float slope = appeal_share * (odds[move] / all - (move == example.best_move ? 1.0F : 0));
    if (std::abs(slope) < 1e-5F) continue;  // most moves are rightly far out of the running
    at_taste += moves.activity(move) * slope;
    moves.pass_back(move, taste * slope, slopes);
  }
  slopes.layers.taste_bias += at_taste;
  at_summary += back_through(model.layers.to_taste, slopes.layers.to_taste, summary, at_taste);
  return -std::log(odds[*example.best_move] / all);
}

Channels<std::int16_t> fixed_point(const Floats& numbers) {
  Channels<std::int16_t> rounded;
  for (int n = 0; n < channel_count; ++n) {
    rounded[n] = static_cast<std::int16_t>(std::lround(numbers[n] * Weights::one));
  }
  return rounded;
}

}  // namespace

Weights Model::rounded() const {
  Weights weights;
  const auto from = rows_of(layers);
  const auto to = rows_of(weights.layers);
  for (std::size_t row = 0; row < from.size(); ++row) {
    from[row]->copy_to(to[row]->data(), std::experimental::element_aligned);
  }
  for (const OfView& view : views) {
    weights.views.push_back({.worth = fixed_point(view.worth), .appeal = fixed_point(view.appeal)});
  }
  return weights;
}

Loss add_slopes(const Model& model, const Example& example, Model& slopes) {
  const auto& layers = model.layers;
  const Cells own{model, example.stars, &Model::OfView::worth, example.mover};
  const Cells theirs{model, example.stars, &Model::OfView::worth, other(example.mover)};
  const Floats own_total = own.total();
  const Floats their_total = theirs.total();
  const Floats summary = max(layers.summary_bias + output_of(layers.from_mover, own_total) +
                                 output_of(layers.from_waiter, their_total),
                             Floats{0});

  const float logit = std::clamp(reduce(summary * layers.to_worth), -30.0F, 30.0F);
  Loss loss{.worth = std::log1p(std::exp(logit)) - example.chance * logit};
  const float at_logit = 1 / (1 + std::exp(-logit)) - example.chance;
  slopes.layers.to_worth += summary * at_logit;
  Floats at_summary = layers.to_worth * at_logit;
  if (example.best_move) loss.appeal = appeal_loss(model, example, summary, slopes, at_summary);

  where(summary == 0, at_summary) = 0;
  slopes.layers.summary_bias += at_summary;
  const Floats at_own =
      back_through(layers.from_mover, slopes.layers.from_mover, own_total, at_summary);
  const Floats at_theirs =
      back_through(layers.from_waiter, slopes.layers.from_waiter, their_total, at_summary);
  for (std::size_t cell = 0; cell < example.stars.size(); ++cell) {
    own.pass_back(cell, at_own, slopes);
    theirs.pass_back(cell, at_theirs, slopes);
  }
  return loss;
}

}  // namespace tictactoe::server::training
