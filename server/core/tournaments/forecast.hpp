#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::server {

/// What is ahead of entrants who have so many games each still to play, if a game and the pause
/// after it take `game`, and none begins once `left` is over. Its `each` counts only those games.
Forecast forecast_of(const std::vector<std::int64_t>& due, Seconds game,
                     std::optional<Seconds> left);

/// The same before the start.
Forecast forecast_of(std::int64_t entrants, std::int64_t games_of_a_pair, Seconds game,
                     std::optional<Seconds> limit);

}  // namespace tictactoe::server
