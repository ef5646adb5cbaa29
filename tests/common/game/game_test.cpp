#include "common/game/game.hpp"

#include <map>
#include <set>
#include <string_view>

#include <gtest/gtest.h>

#include "common/protocol/cell_names.hpp"
#include "common/protocol/vocabulary.hpp"
#include "tests/support/played.hpp"

namespace tictactoe {
namespace {

Cell cell(std::string_view name) { return parse_cell(name, Rules{}).value(); }

/// Walks every game that can be played.
struct Census {
  void walk(const Game& game) {
    const std::string& cells = game.position().cells().str();
    // Equal positions go on alike, so the moves from each are made once.
    auto& followers = positions[cells];
    if (const auto result = game.result()) {
      ++games_by_winner[result->winner];
      ++games_by_length[game.moves()];
      final_boards[result->winner].insert(cells);
    } else if (followers.empty()) {
      for (const Cell cell : game.legal_moves())
        followers.push_back(game.play(*game.turn(), cell).value());
    }
    for (const Game& follower : followers) walk(follower);
  }

  std::map<std::string, std::vector<Game>> positions;
  std::map<std::optional<Mark>, int> games_by_winner;
  std::map<int, int> games_by_length;
  std::map<std::optional<Mark>, std::set<std::string>> final_boards;
};

// The games are OEIS A061526. The final boards are those of David W. Aha's Tic-Tac-Toe Endgame
// data set (UCI Machine Learning Repository).
TEST(Game, EveryGameTogetherGivesThePublishedCounts) {
  for (const Mark first : both_marks) {
    Census census;
    census.walk(Game{Rules{}, first});
    auto& games = census.games_by_winner;
    EXPECT_EQ(games[first] + games[other(first)] + games[std::nullopt], 255'168);
    EXPECT_EQ(games[first], 131'184);
    EXPECT_EQ(games[other(first)], 77'904);
    EXPECT_EQ(games[std::nullopt], 46'080);
    EXPECT_EQ(census.games_by_length,
              (std::map<int, int>{{5, 1'440}, {6, 5'328}, {7, 47'952}, {8, 72'576}, {9, 127'872}}));
    EXPECT_EQ(census.positions.size(), 5'478);
    EXPECT_EQ(census.final_boards[first].size(), 626);
    EXPECT_EQ(census.final_boards[other(first)].size(), 316);
    EXPECT_EQ(census.final_boards[std::nullopt].size(), 16);
  }
}

TEST(Game, NinthMoveThatCompletesALineWins) {
  const Game game = played("classic", "a1 b1 a2 c1 c2 b2 b3 c3 a3");
  EXPECT_EQ(game.position().cells().str(), "OXX/OXO/OOX");
  EXPECT_EQ(game.result(), (Result{Mark::o, Ending::line}));
  EXPECT_EQ(game.turn(), std::nullopt);
}

TEST(Game, OneMoveCanCompleteTwoLines) {
  EXPECT_EQ(played("classic", "2 5 3 6 4 8 7 9 1").line(),
            (std::vector{cell("a1"), cell("b1"), cell("c1"), cell("a2"), cell("a3")}));
}

TEST(Game, RefusesInTheOrderCellThenOverThenTurnThenTaken) {
  EXPECT_EQ(played("classic", "1 4 2 5 3").play(Mark::o, {3, 0}).error(),
            IllegalMove::no_such_cell);
  EXPECT_EQ(played("classic", "1 4 2 5 3").play(Mark::o, cell("1")).error(),
            IllegalMove::game_over);
  EXPECT_EQ(played("classic", "1").play(Mark::o, cell("1")).error(), IllegalMove::not_your_turn);
  EXPECT_EQ(played("classic", "1").play(Mark::x, cell("1")).error(), IllegalMove::taken);
}

}  // namespace
}  // namespace tictactoe
