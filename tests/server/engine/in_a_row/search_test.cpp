#include "server/engine/in_a_row/search.hpp"

#include <gtest/gtest.h>

#include "../games.hpp"
#include "server/engine/in_a_row/forced_win.hpp"

namespace tictactoe::server::in_a_row {
namespace {

struct Search : testing::Test {
  Choice best(const Game& game, int positions) {
    Effort effort = Effort::of_positions(positions);
    return search(Turn::of(game), Weights::for_need(game.rules().need()), table, effort, random);
  }

  PositionTable table{1 << 20};
  Random random{7133};
};

std::optional<ForcedWin> fours_after(std::string_view moves) {
  Board board{Turn::of(played("gomoku", moves))};
  Effort effort = Effort::of_positions(1000);
  return win_by_fours(board, effort);
}

TEST(WinByFours, FindsAFourThatLeavesAnOpenThree) {
  const auto win = fours_after("e8 d8 f8 a1 g8 c1 h6 e1 h7 o15");
  ASSERT_TRUE(win);
  EXPECT_EQ(Cell::at_index(win->first_move, 15), (Cell{7, 7}));
  EXPECT_EQ(win->moves, 5);
}

TEST(WinByFours, SeesThatTheBlockMakesAFourOfItsOwn) {
  EXPECT_FALSE(fours_after("e8 d8 f8 i9 g8 i10 h6 i11 h7 o15"));
}

TEST_F(Search, ProvesAWinThatNeedsThrees) {
  EXPECT_GT(best(played("gomoku", "g8 a1 h8 o1 h9 a15"), 20'000).worth, proven);
}

TEST_F(Search, BlocksEvenWhenAllIsLost) {
  const Choice choice = best(played("gomoku", "f8 a1 g8 c1 h8 e1 i8"), 1);
  EXPECT_LT(choice.worth, -proven);
  EXPECT_EQ(choice.cell, (Cell{4, 7}));
}

TEST_F(Search, WhoeverProvesAWinWinsThatGame) {
  int proofs = 0;
  for (const char* opening : {"c3 e4", "h8 i9", "b2 d2 d4", "m3 l5 n5"}) {
    Game game = played("gomoku", opening);
    std::optional<Mark> prover;
    while (game.turn() && game.moves() < 60) {
      const Choice choice = best(game, game.turn() == Mark::o ? 1500 : 1);
      if (!prover && choice.worth > proven) prover = game.turn();
      game = after(game, choice.cell);
    }
    if (!game.result()) continue;
    ++proofs;
    EXPECT_EQ(game.result()->winner, prover) << opening;
  }
  EXPECT_GT(proofs, 1);
}

}  // namespace
}  // namespace tictactoe::server::in_a_row
