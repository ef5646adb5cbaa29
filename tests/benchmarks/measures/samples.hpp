#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <numeric>
#include <vector>

namespace tictactoe::benchmark {

using Samples = std::vector<double>;

inline double microseconds(std::chrono::duration<double, std::micro> time) { return time.count(); }

/// The sample that this fraction of the others lies below. The fraction must be less than 1.
inline double quantile(Samples samples, double fraction) {
  const auto rank = static_cast<std::ptrdiff_t>(fraction * static_cast<double>(samples.size()));
  std::ranges::nth_element(samples, samples.begin() + rank);
  return samples[rank];
}

inline double median(const Samples& samples) { return quantile(samples, 0.5); }

inline double mean(const Samples& samples) {
  return std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
}

/// Round by round, so that what slowed both in one round cancels out.
inline Samples ratios(Samples above, const Samples& below) {
  std::ranges::transform(above, below, above.begin(), std::divides{});
  return above;
}

}  // namespace tictactoe::benchmark
