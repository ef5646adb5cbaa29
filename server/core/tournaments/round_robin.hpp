#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/core/tournaments/tournament.hpp"

namespace tictactoe::server {

struct Availability {
  EntrantStatus status = EntrantStatus::here;
  bool busy = false;                    // in a game, or in the pause after one
  std::optional<std::size_t> opponent;  // with whom the entrant shares a room
};

struct NextGame {
  Pairing pair;
  Mark starter{};
  bool operator==(const NextGame&) const = default;
};

/// The two take turns to begin. An odd game is given so that each entrant begins half of theirs.
Mark next_starter(const Results& results, Pairing pair);

/// The games that can begin now, with no entrant in two of them. There are no rounds, so a slow
/// entrant holds up only its own games. A pair plays all its games in a row. One who is away is
/// paired only with an opponent who has nobody else left.
std::vector<NextGame> next_games(const Results& results, std::span<const Availability> entrants);

/// The same for a tournament that may end before all have met, in which a pair parts after each
/// game. Those with the fewest games are seated first, against those whom they have met least.
std::vector<NextGame> next_games_in_time(const Results& results,
                                         std::span<const Availability> entrants);

}  // namespace tictactoe::server
