#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/ascii.hpp"
#include "common/base/time.hpp"
#include "common/game/level.hpp"

namespace tictactoe {

inline constexpr Range entrant_counts{.min = 2, .max = 64};
inline constexpr Range games_per_pair{.min = 2, .max = 100};
inline constexpr Range pause_seconds{.min = 0, .max = 60};

/// What an organiser chooses.
struct TournamentTerms {
  Rules board;
  Seconds clock{10};
  std::int64_t games = 2;  // of each pair
  Seconds pause{3};
  std::optional<std::int64_t> entrants;  // with that many, it starts by itself
  std::vector<Level> computers;

  bool operator==(const TournamentTerms&) const = default;
};

/// Why numbers that are each in their range make no tournament, if they do not.
std::optional<std::string> objection_to(const TournamentTerms& terms);

/// Why the computer cannot play that board at that level, if it cannot.
std::optional<std::string> objection_to(Level level, Rules board);

inline constexpr std::string_view levels_rule =
    "The computers are easy, medium, hard or perfect, with commas between.";
std::optional<std::vector<Level>> parse_levels(std::string_view typed);

}  // namespace tictactoe
