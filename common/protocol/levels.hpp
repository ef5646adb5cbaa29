#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/level.hpp"

// The computer's levels in words.

namespace tictactoe {

/// As the computer stands in the history and in tables, such as `Computer (level 6)`.
std::string computer_name(Level level);

/// Why the computer cannot play that board at that level, if it cannot.
std::optional<std::string> objection_to(Level level, Rules board);

inline constexpr std::string_view level_rule = "A level is 1 to 10, easy, medium, hard or perfect.";
inline constexpr std::string_view levels_rule =
    "The computers are 1 to 10, easy, medium, hard or perfect, with commas between.";
std::optional<std::vector<Level>> parse_levels(std::string_view typed);

}  // namespace tictactoe
