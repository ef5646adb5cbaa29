#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "server/engine/random.hpp"
#include "server/engine/turn.hpp"
#include "tests/support/played.hpp"

// Games for the engine's tests.

namespace tictactoe::server {

using Tally = std::map<std::optional<Mark>, int>;

/// Who wins how often, with each beginning in turn.
inline Tally duel(std::string_view board, int games, const std::function<Cell(const Game&)>& move) {
  Tally winners;
  for (int n = 0; n < games; ++n) {
    Game game{Rules::parse(board).value(), both_marks[n % 2]};
    while (game.turn()) game = after(game, move(game));
    ++winners[game.result()->winner];
  }
  return winners;
}

/// Shows each position of some random games, in which there is a move.
inline void in_random_games(std::string_view board, int games,
                            const std::function<void(const Game&)>& look) {
  Random random{7133};
  duel(board, games, [&](const Game& game) {
    look(game);
    return any_of(game.legal_moves(), random);
  });
}

}  // namespace tictactoe::server
