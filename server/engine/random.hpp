#pragma once

#include <random>
#include <vector>

namespace tictactoe::server {

using Random = std::mt19937_64;

inline bool happens(double chance, Random& random) {
  return std::bernoulli_distribution{chance}(random);
}

template <class Item>
const Item& any_of(const std::vector<Item>& items, Random& random) {
  return items[std::uniform_int_distribution<std::size_t>{0, items.size() - 1}(random)];
}

/// `odds_of` says how likely an item is, beside the others.
template <class Item>
const Item& drawn_from(const std::vector<Item>& items, const auto& odds_of, Random& random) {
  std::vector<double> odds;
  odds.reserve(items.size());
  for (const Item& item : items) odds.push_back(odds_of(item));
  return items[std::discrete_distribution<std::size_t>{odds.begin(), odds.end()}(random)];
}

}  // namespace tictactoe::server
