#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <utility>
#include <vector>

#include "common/game/game.hpp"

namespace tictactoe::server {

/// A turn is a position that has a legal move, and the player who is to make it. Unlike a Game, it
/// need not have come about by taking turns.
struct Turn {
  Rules rules;
  Position position;
  Mark mover;

  static Turn of(const Game& game) { return {game.rules(), game.position(), *game.turn()}; }
};

/// Counts the positions that a search visits, and says when it has to stop. The caller decides
/// that, by a clock or by the count, so the engine itself never reads the time.
class Effort {
 public:
  using ShouldStop = std::function<bool(std::int64_t positions)>;

  explicit Effort(ShouldStop should_stop) : should_stop_{std::move(should_stop)} {}

  static Effort of_positions(std::int64_t limit) {
    return Effort{[limit](std::int64_t positions) { return positions >= limit; }};
  }

  void count_position() {
    if (++positions_ % 256 == 0 && should_stop_(positions_)) is_spent_ = true;
  }

  bool is_spent() const { return is_spent_; }
  std::int64_t positions() const { return positions_; }

 private:
  ShouldStop should_stop_;
  std::int64_t positions_ = 0;
  bool is_spent_ = false;
};

using Random = std::mt19937_64;

inline bool with_probability(double probability, Random& random) {
  return std::bernoulli_distribution{probability}(random);
}

template <class Item>
const Item& random_choice(const std::vector<Item>& items, Random& random) {
  return items[std::uniform_int_distribution<std::size_t>{0, items.size() - 1}(random)];
}

/// Draws an item with a probability in proportion to its weight.
template <class Item>
const Item& weighted_choice(const std::vector<Item>& items, const auto& weight_of, Random& random) {
  std::vector<double> weights;
  weights.reserve(items.size());
  for (const Item& item : items) weights.push_back(weight_of(item));
  return items[std::discrete_distribution<std::size_t>{weights.begin(), weights.end()}(random)];
}

}  // namespace tictactoe::server
