#pragma once

#include <span>
#include <vector>

#include "server/core/tournaments/results.hpp"

// Who plays whom next. There are no rounds, so a slow entrant holds up only its own games.

namespace tictactoe::server {

struct Availability {
  EntrantStatus status = EntrantStatus::here;
  bool busy = false;  // in a room, or in the pause after a game
};

/// Pairs that can begin now, with no entrant in two of them. One who is away is paired only with an
/// opponent who has nobody else left.
std::vector<Pairing> pairs_to_seat(const Results& results, std::span<const Availability> entrants);

/// Pairs whose games can be written off, as one or both have withdrawn. That waits until the other
/// has played all the rest, so of two who withdraw, neither scores for having held out longer.
std::vector<Pairing> pairs_to_forfeit(const Results& results,
                                      std::span<const Availability> entrants);

}  // namespace tictactoe::server
