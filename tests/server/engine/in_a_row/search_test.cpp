#include "server/engine/in_a_row/search.hpp"

#include <gtest/gtest.h>

#include "../games.hpp"
#include "server/engine/engine.hpp"
#include "server/engine/in_a_row/vcf.hpp"

namespace tictactoe::server::in_a_row {
namespace {

struct Search : testing::Test {
  SearchResult best(const Game& game, int positions) {
    Effort effort = Effort::of_positions(positions);
    return search(Turn::of(game), Weights::for_need(game.rules().need()), table, effort, random);
  }

  TranspositionTable table{1 << 20};
  Random random{7133};
};

std::optional<ForcedWin> fours_after(std::string_view moves) {
  Board board{Turn::of(played("gomoku", moves))};
  Effort effort = Effort::of_positions(1000);
  return find_vcf(board, effort);
}

TEST(Vcf, FindsAFourThatLeavesAnOpenThree) {
  const auto win = fours_after("e8 d8 f8 a1 g8 c1 h6 e1 h7 o15");
  ASSERT_TRUE(win);
  EXPECT_EQ(Cell::at_index(win->first_move, 15), (Cell{7, 7}));
  EXPECT_EQ(win->plies, 5);
}

TEST(Vcf, SeesThatTheBlockMakesAFourOfItsOwn) {
  EXPECT_FALSE(fours_after("e8 d8 f8 i9 g8 i10 h6 i11 h7 o15"));
}

TEST_F(Search, ProvesAWinThatNeedsThrees) {
  EXPECT_GT(best(played("gomoku", "g8 a1 h8 o1 h9 a15"), 20'000).value, value_proven);
}

TEST_F(Search, BlocksEvenWhenAllIsLost) {
  const SearchResult result = best(played("gomoku", "f8 a1 g8 c1 h8 e1 i8"), 1);
  EXPECT_LT(result.value, -value_proven);
  EXPECT_EQ(Cell::at_index(result.move, 15), (Cell{4, 7}));
}

TEST_F(Search, AProvenWinIsWonAgainstItsOwnDefence) {
  for (const char* opening : {"h8 a1", "g7 o1 h8 a15", "e5 f6 e6 o15"}) {
    Game game = played("gomoku", opening);
    std::optional<int> proven_at;
    while (game.turn()) {
      if (game.turn() == Mark::x && !proven_at) {
        Effort none = Effort::of_positions(0);
        game = after(game, Engine{}.choose(Turn::of(game), Level::medium, none, random()));
        continue;
      }
      const SearchResult result = best(game, 2000);
      if (!proven_at && result.value > value_proven) proven_at = game.moves();
      game = after(game, Cell::at_index(result.move, 15));
    }
    EXPECT_EQ(game.result()->winner, Mark::o) << opening;
    EXPECT_GE(game.moves() - proven_at.value(), 7) << opening;  // beyond any static win
  }
}

}  // namespace
}  // namespace tictactoe::server::in_a_row
