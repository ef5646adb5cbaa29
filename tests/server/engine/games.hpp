#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>

#include "server/engine/types.hpp"
#include "tests/support/played.hpp"

namespace tictactoe::server {

using Tally = std::map<std::optional<Mark>, int>;

/// Counts who wins how often, with each player beginning in turn.
inline Tally duel(std::string_view board, int games, const std::function<Cell(const Game&)>& move) {
  Tally winners;
  for (int n = 0; n < games; ++n) {
    Game game{Rules::parse(board).value(), both_marks[n % 2]};
    while (game.turn()) game = after(game, move(game));
    ++winners[game.result()->winner];
  }
  return winners;
}

/// Visits each position of some random games in which there is a move to make.
inline void in_random_games(std::string_view board, int games,
                            const std::function<void(const Game&)>& look) {
  Random random{7133};
  duel(board, games, [&](const Game& game) {
    look(game);
    return random_choice(game.legal_moves(), random);
  });
}

/// Tries everything, and returns 1, 0 or -1 for the player who has just moved.
inline int result_for_last_mover(const Game& game) {
  if (game.result()) return game.line().empty() ? 0 : 1;
  int worst = 1;
  for (const Cell cell : game.legal_moves()) {
    if (worst > -1) worst = std::min(worst, -result_for_last_mover(after(game, cell)));
  }
  return worst;
}

inline int open_cells(const Game& game) {
  const auto smalls = game.position().smalls();
  return static_cast<int>(std::ranges::count_if(
      game.position().cells().free_cells(),
      [&](Cell cell) { return !smalls || smalls->grid.is_free(SmallBoards::board_of(cell)); }));
}

}  // namespace tictactoe::server
