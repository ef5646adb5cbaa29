#pragma once

#include <vector>

#include "server/core/tournaments/results.hpp"

namespace tictactoe::server {

struct Place {
  std::size_t entrant = 0;
  std::int64_t rank = 0;
  Outcomes outcomes;
};

/// From the top: by points, then by points among the tied, then by Sonneborn-Berger. Those who are
/// still equal share a rank, and stand in the order of entry.
std::vector<Place> standings(const Results& results);

}  // namespace tictactoe::server
