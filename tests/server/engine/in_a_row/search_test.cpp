#include "server/engine/in_a_row/search.hpp"

#include <gtest/gtest.h>

#include "../games.hpp"
#include "server/engine/in_a_row/casual.hpp"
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

TEST_F(Search, AProvenWinIsWonAgainstItsOwnDefence) {
  for (const char* opening : {"h8 a1", "g7 o1 h8 a15", "e5 f6 e6 o15"}) {
    Game game = played("gomoku", opening);
    bool is_proven = false;
    while (game.turn()) {
      if (game.turn() == Mark::x && !is_proven) {
        game = after(game, casual_move(Turn::of(game), Level::medium, random));
        continue;
      }
      const Choice choice = best(game, 2000);
      is_proven = is_proven || choice.worth > proven;
      game = after(game, choice.cell);
    }
    EXPECT_EQ(game.result()->winner, Mark::o) << opening;
  }
}

}  // namespace
}  // namespace tictactoe::server::in_a_row
