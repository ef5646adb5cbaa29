#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/base/ascii.hpp"
#include "common/base/time.hpp"
#include "common/protocol/levels.hpp"
#include "common/protocol/start_terms.hpp"

namespace tictactoe {

inline constexpr Range entrant_counts{.min = 2, .max = 64};
inline constexpr Range games_per_pair{.min = 1, .max = 100};
inline constexpr Range pause_seconds{.min = 0, .max = 60};
inline constexpr Range limit_minutes{.min = 1, .max = 1440};
inline constexpr Range hold_seconds{.min = 0, .max = 86'400};

/// From an empty board, five in a row is won by whoever begins.
constexpr Opening tournament_opening(Rules board) {
  return board == Rules::gomoku() ? Opening::even : Opening::none;
}

/// What an organiser chooses.
struct TournamentTerms {
  Rules board;
  Seconds clock{10};
  std::int64_t games = 2;  // of each pair
  Seconds pause{3};
  std::optional<std::int64_t> entrants;  // with that many, it starts by itself
  std::vector<Level> computers;
  Opening opening = tournament_opening(board);
  std::optional<Minutes> minutes;  // after which no game begins
  std::optional<Seconds> hold;     // of the organiser's part after a drop, if longer than the grace

  bool operator==(const TournamentTerms&) const = default;
};

/// Why numbers that are each in their range make no tournament, if they do not.
std::optional<std::string> objection_to(const TournamentTerms& terms);

}  // namespace tictactoe
