#include "server/engine/in_a_row/weights.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <mutex>
#include <stdexcept>

#include "server/engine/in_a_row/lines.hpp"

namespace tictactoe::server::in_a_row {

/// The bytes of five.weights, which CMake builds in.
extern const std::string_view five_weights;

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int fitted_need = 5;

/// The network squares what it is given.
std::int16_t strength(std::string_view view, int need) {
  return static_cast<std::int16_t>(std::sqrt(promise(view, need)) * Weights::one / 4);
}

}  // namespace

const Weights& Weights::for_need(int need) {
  static std::mutex mutex;
  static std::map<int, Weights> made;
  const std::scoped_lock lock{mutex};
  if (!made.contains(need)) {
    made.emplace(need, need == fitted_need ? from_bytes(five_weights) : counting_runs(need));
  }
  return made.at(need);
}

Weights Weights::counting_runs(int need) {
  Weights weights;
  for (const std::string& view : Lines::for_need(need).views()) {
    const std::int16_t own = strength(view, need);
    weights.views.push_back(
        {.worth = {own}, .appeal = {own, strength(with_sides_swapped(view), need)}});
  }
  // The mover's runs count for more, as the mover is the first to use them.
  weights.layers.from_mover[0] = {1, 0};
  weights.layers.from_waiter[0] = {0, 1};
  weights.layers.to_worth = {1.4F, -1};
  weights.layers.taste_bias = {24, 16};
  return weights;
}

Weights Weights::from_bytes(std::string_view bytes) {
  Weights weights;
  weights.views.resize(Lines::for_need(fitted_need).views().size());
  if (bytes.size() != sizeof(layers) + weights.views.size() * sizeof(OfView)) {
    throw std::runtime_error{"These are not weights for five in a row."};
  }
  std::memcpy(&weights.layers, bytes.data(), sizeof(layers));
  bytes.remove_prefix(sizeof(layers));
  std::memcpy(weights.views.data(), bytes.data(), bytes.size());
  return weights;
}

std::string Weights::bytes() const {
  return std::string{reinterpret_cast<const char*>(&layers), sizeof(layers)}.append(
      reinterpret_cast<const char*>(views.data()), views.size() * sizeof(OfView));
}

}  // namespace tictactoe::server::in_a_row
