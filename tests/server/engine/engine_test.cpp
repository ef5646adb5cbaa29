// These test the levels off the classic board. Effort is counted in positions, never in time.

#include "server/engine/engine.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <gtest/gtest.h>

#include "games.hpp"

namespace tictactoe::server {
namespace {

struct Levels : testing::Test {
  Cell choose(const Game& game, Level level, int positions = 1) {
    Effort effort = Effort::of_positions(positions);
    return engine.choose(Turn::of(game), level, effort, random());
  }

  std::set<std::string> choices(const Game& game, Level level, int tries = 30) {
    std::set<std::string> names;
    while (tries-- > 0) names.insert(cell_name(choose(game, level)));
    return names;
  }

  Engine engine{1 << 20};
  Random random{7133};
};

constexpr std::array all_levels{Level::easy, Level{2}, Level{3}, Level::medium, Level{5},
                                Level{6},    Level{7}, Level{8}, Level{9},      Level::hard};

using Names = std::set<std::string>;

bool can_win_at_once(const Game& game) {
  return std::ranges::any_of(game.legal_moves(),
                             [&](Cell cell) { return !after(game, cell).line().empty(); });
}

TEST_F(Levels, AllPlayLegallyToTheEndOnOddBoards) {
  for (const char* board : {"3x20x3", "20x3x6", "5x4x5", "6x6x6", "20x20x3", "4x4x4", "ultimate"}) {
    for (const Level level : all_levels) {
      EXPECT_NO_THROW(duel(board, 1, [&](const Game& game) { return choose(game, level); }))
          << board;
    }
  }
}

TEST_F(Levels, HardBeatsMediumAndMediumBeatsEasy) {
  for (const char* board : {"gomoku", "ultimate", "7x6x4"}) {
    const auto winners_of = [&](PerMark<Level> levels, int games) {
      return duel(board, games,
                  [&](const Game& game) { return choose(game, levels[*game.turn()], 500); });
    };
    Tally winners = winners_of({.o = Level::medium, .x = Level::easy}, 16);
    EXPECT_GT(winners[Mark::o], 2 * winners[Mark::x]) << board;
    winners = winners_of({.o = Level::hard, .x = Level::medium}, 6);
    EXPECT_GT(winners[Mark::o], winners[Mark::x]) << board;
  }
}

TEST_F(Levels, PerfectLosesNoGameOnTheLargestBoards) {
  const PerMark<Level> levels{.o = Level::medium, .x = Level::perfect};
  const auto move = [&](const Game& game) { return choose(game, levels[*game.turn()]); };
  for (const char* board : {"4x4x4", "5x3x4"}) EXPECT_EQ(duel(board, 10, move)[Mark::o], 0);
}

TEST_F(Levels, AllTakeAWin) {
  const Game game = played("gomoku", "a1 o1 a2 o2 a3 o3 a4 o4");
  for (const Level level : all_levels) EXPECT_EQ(choices(game, level, 10), Names{"a5"});
}

TEST_F(Levels, EasyOverlooksAFourNowAndThen) {
  const Names names = choices(played("gomoku", "a1 o1 a2 n9 a3 h3 a4"), Level::easy);
  EXPECT_TRUE(names.contains("a5"));
  EXPECT_GT(names.size(), 1);
}

TEST_F(Levels, MediumAnswersAnOpenThree) {
  EXPECT_EQ(choices(played("gomoku", "g8 a1 h8 o1 i8"), Level::medium), (Names{"f8", "j8"}));
}

TEST_F(Levels, FromMediumOnTheyNeverLetTheOpponentWinNextIfTheyCanHelpIt) {
  int dangers = 0;
  for (const char* board : {"ultimate", "7x6x4"}) {
    in_random_games(board, 6, [&](const Game& game) {
      const auto is_safe = [&](Cell cell) { return !can_win_at_once(after(game, cell)); };
      const auto moves = game.legal_moves();
      if (game.moves() < 6 || std::ranges::all_of(moves, is_safe)) return;
      ++dangers;
      for (const Level level : {Level::medium, Level{5}, Level{6}, Level::hard}) {
        EXPECT_EQ(is_safe(choose(game, level)), std::ranges::any_of(moves, is_safe))
            << game.position().cells().str();
      }
    });
  }
  EXPECT_GT(dangers, 15);
}

TEST_F(Levels, EasyMediumAndHardVaryAmongEqualMoves) {
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    for (const Game& game : {played("gomoku", ""), played("gomoku", "h8"), played("7x7x4", "d4"),
                             played("ultimate", "e5"), played("4x4x3", ""),
                             played("gomoku", "f8 a1 g8 c1 h8 e1 i8 g1")}) {
      EXPECT_GT(choices(game, level, 8).size(), 1) << game.rules().name();
    }
  }
}

TEST_F(Levels, ASeedRepeatsAllBelowHardWhateverTheEngineHasSeen) {
  for (const Game& game : {played("gomoku", "c3 e4 e2 f5"), played("ultimate", "e5 d4")}) {
    choose(game, Level::hard, 5000);
    for (const Level level : std::span{all_levels}.first(9)) {
      Effort first = Effort::unlimited();
      Effort second = Effort::unlimited();
      EXPECT_EQ(engine.choose(Turn::of(game), level, first, 5),
                Engine{0}.choose(Turn::of(game), level, second, 5));
      EXPECT_EQ(first.positions(), second.positions());
      EXPECT_TRUE(level > Level::medium || first.positions() == 0);
    }
  }
}

TEST_F(Levels, HardStopsSoonAfterItsEffortIsSpent) {
  for (const Game& game : {played("gomoku", "c3 e4"), played("ultimate", "e5")}) {
    Effort effort = Effort::of_positions(1000);
    engine.choose(Turn::of(game), Level::hard, effort, 1);
    EXPECT_GE(effort.positions(), 1000);
    EXPECT_LT(effort.positions(), 1200);
  }
}

TEST_F(Levels, HardWorksWithoutRoomForTables) {
  engine = Engine{0};
  for (const Game& game : {played("gomoku", "c3 e4"), played("ultimate", "")}) {
    EXPECT_TRUE(game.position().allows(choose(game, Level::hard, 1000)));
  }
}

TEST_F(Levels, HardPlaysAnEndingPerfectlyAndThenStopsThinking) {
  int endings = 0;
  for (const char* board : {"ultimate", "5x4x4", "6x5x5"}) {
    in_random_games(board, 12, [&](const Game& game) {
      if (open_cells(game) != 6) return;
      ++endings;
      Effort effort = Effort::of_positions(100'000);
      const Cell cell = engine.choose(Turn::of(game), Level::hard, effort, 1);
      EXPECT_EQ(result_for_last_mover(after(game, cell)), -result_for_last_mover(game))
          << game.position().cells().str();
      EXPECT_FALSE(effort.is_spent());
    });
  }
  EXPECT_GT(endings, 10);
}

}  // namespace
}  // namespace tictactoe::server
