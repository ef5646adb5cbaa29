#pragma once

#include <algorithm>
#include <cmath>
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

// A chance is the points that a player can expect, out of 100. Only a proof gives these two.
inline constexpr int chance_lost = 0;
inline constexpr int chance_won = 100;

/// Every defence that the search has tried loses, but it has not tried them all.
inline constexpr int chance_hopeless = 1;

/// Returns the chance for expected points from 0 to 1 that are only an estimate.
inline int estimated_chance(double points) {
  return std::clamp(static_cast<int>(std::lround(points * chance_won)), chance_hopeless + 1,
                    chance_won - chance_hopeless - 1);
}

/// Holds the best move that a search found, and the mover's chance with it.
struct Analysis {
  Cell move;
  int chance = 0;
};

/// Counts the positions that a search visits, and says when it has to stop. The caller decides
/// that, by a clock or by the count, so the engine itself never reads the time.
class Effort {
 public:
  using ShouldStop = std::function<bool(std::int64_t positions)>;

  explicit Effort(ShouldStop should_stop) : should_stop_{std::move(should_stop)} {}

  /// The limit is looked at every 256 positions, so even 0 allows that many.
  static Effort of_positions(std::int64_t limit) {
    return Effort{[limit](std::int64_t positions) { return positions >= limit; }};
  }

  static Effort unlimited() {
    return Effort{[](std::int64_t) { return false; }};
  }

  /// The effort is spent after so many more positions, unless this is called again.
  void allow(std::int64_t positions) {
    limit_ = positions_ + positions;
    is_spent_ = is_stopped_;
  }

  void count_position() {
    if (++positions_ % 256 == 0 && should_stop_(positions_)) is_stopped_ = is_spent_ = true;
    if (positions_ == limit_) is_spent_ = true;
  }

  bool is_spent() const { return is_spent_; }

  /// Whether the caller has ended it for good.
  bool is_stopped() const { return is_stopped_; }
  std::int64_t positions() const { return positions_; }

 private:
  ShouldStop should_stop_;
  std::int64_t positions_ = 0;
  std::int64_t limit_ = 0;
  bool is_spent_ = false;
  bool is_stopped_ = false;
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
