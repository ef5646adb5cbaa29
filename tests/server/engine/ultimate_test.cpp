// These compare the search's own board with the rules in common/game.

#include <algorithm>

#include <gtest/gtest.h>

#include "games.hpp"
#include "server/engine/ultimate/board.hpp"

namespace tictactoe::server::ultimate {
namespace {

std::int64_t sequences(const Board& board, int length) {
  std::int64_t count = 0;
  board.for_each_move(
      [&](Move move) { count += length == 1 ? 1 : sequences(board.after(move), length - 1); });
  return count;
}

TEST(UltimateBits, CountTheKnownSequencesOfMoves) {
  const Board empty{Turn::of(played("ultimate", ""))};
  EXPECT_EQ(sequences(empty, 3), 6'336);
  EXPECT_EQ(sequences(empty, 5), 473'256);
}

TEST(UltimateBits, AgreeWithTheRulesOnEveryMoveAndWin) {
  in_random_games("ultimate", 6, [](const Game& game) {
    const Board board{Turn::of(game)};
    bool can_win = false;
    EXPECT_EQ(sequences(board, 1), game.legal_moves().size());
    board.for_each_move([&](Move move) {
      const Game next_game = after(game, move.cell());
      const Board next = board.after(move);
      EXPECT_EQ(next.last_move_won(), !next_game.line().empty());
      EXPECT_EQ(sequences(next, 1), next_game.legal_moves().size());
      can_win = can_win || next.last_move_won();
    });
    EXPECT_EQ(board.can_win_game(), can_win);
  });
}

}  // namespace
}  // namespace tictactoe::server::ultimate
