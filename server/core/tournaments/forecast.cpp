#include "server/core/tournaments/forecast.hpp"

#include <algorithm>
#include <numeric>

namespace tictactoe::server {
namespace {

std::int64_t divide_rounding_up(std::int64_t whole, std::int64_t part) {
  return (whole + part - 1) / part;
}

}  // namespace

Forecast forecast_of(const std::vector<std::int64_t>& due, Seconds game,
                     std::optional<Seconds> left) {
  const std::int64_t games = std::reduce(due.begin(), due.end()) / 2;
  if (games == 0) return {};
  game = std::max(game, Seconds{1});
  const std::int64_t at_once = (std::ssize(due) - std::ranges::count(due, 0)) / 2;
  const std::int64_t most = std::ranges::max(due);
  const std::int64_t rounds = std::max(most, divide_rounding_up(games, at_once));
  const std::int64_t played =
      left ? std::min(rounds, divide_rounding_up(left->count(), game.count())) : rounds;
  return {.due = games,
          .each = (most * played + rounds / 2) / rounds,
          .estimate = std::max(std::chrono::round<Minutes>(played * game), Minutes{1})};
}

Forecast forecast_of(std::int64_t entrants, std::int64_t games_of_a_pair, Seconds game,
                     std::optional<Seconds> limit) {
  return forecast_of(std::vector<std::int64_t>(entrants, (entrants - 1) * games_of_a_pair), game,
                     limit);
}

}  // namespace tictactoe::server
