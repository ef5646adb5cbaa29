#include "server/engine/solver.hpp"

#include <algorithm>
#include <climits>

#include <gtest/gtest.h>

#include "games.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::server {
namespace {

/// Returns the computer's choices after these moves on the classic board, as cell numbers.
std::string choices(Level level, std::string_view moves) {
  std::string numbers;
  for (const Cell cell : classic_moves(Turn::of(played("classic", moves)), level)) {
    numbers += std::to_string(cell.index(3) + 1);
  }
  return numbers;
}

/// Plays every move for O, and every move that the computer might choose for X.
void walk(const Game& game, Tally& winners) {
  if (const auto result = game.result()) {
    ++winners[result->winner];
    return;
  }
  const auto moves = game.turn() == Mark::x ? perfect_moves(Turn::of(game)) : game.legal_moves();
  for (const Cell cell : moves) walk(after(game, cell), winners);
}

TEST(ClassicLevels, PerfectLosesNoGameWhoeverStarts) {
  for (const Mark first : both_marks) {
    Tally winners;
    walk(Game{Rules{}, first}, winners);
    EXPECT_EQ(winners[Mark::o], 0);
    EXPECT_GT(winners[Mark::x], 0);
  }
}

TEST(ClassicLevels, PerfectTakesTheQuickestWin) {
  EXPECT_EQ(choices(Level::perfect, "1 2 5 3"), "9");  // 4 and 7 would win too, but later
}

TEST(ClassicLevels, MediumWinsElseBlocksButWalksIntoAFork) {
  EXPECT_EQ(choices(Level::medium, "1 4 2 5"), "3");
  EXPECT_EQ(choices(Level::medium, "1 4 2"), "3");
  EXPECT_EQ(choices(Level::medium, "1 5 9"), "234678");
  EXPECT_EQ(choices(Level::perfect, "1 5 9"), "2468");
  EXPECT_EQ(choices(Level::hard, "1 5 9"), "2468");
}

TEST(ClassicLevels, EachSeesMoreThanTheOneBelow) {
  EXPECT_EQ(choices(Level::easy, "1 4 2 5"), "36789");
  EXPECT_EQ(choices(Level{2}, "1 4 2 5"), "3");
  EXPECT_EQ(choices(Level{2}, "1 4 2"), "356789");
  EXPECT_EQ(choices(Level{3}, "1 4 2"), "3");
  EXPECT_EQ(choices(Level{3}, "1 4 5"), "236789");
  EXPECT_EQ(choices(Level::medium, "1 4 5"), "9");
  EXPECT_EQ(choices(Level::medium, "1 2 5 9"), "34678");
  EXPECT_EQ(choices(Level{5}, "1 2 5 9"), "47");
  EXPECT_EQ(choices(Level{7}, "1"), "23456789");
  EXPECT_EQ(choices(Level{8}, "1"), "5");
}

TEST(ClassicLevels, AllVaryAmongEqualMoves) {
  for (const Level level : {Level::easy, Level::medium, Level::perfect}) {
    EXPECT_EQ(choices(level, ""), "123456789");
  }
}

TEST(ClassicLevels, RankEasyMediumPerfect) {
  Random random{7133};
  const auto winners_of = [&](PerMark<Level> levels) {
    return duel("classic", 1000, [&](const Game& game) {
      return random_choice(classic_moves(Turn::of(game), levels[*game.turn()]), random);
    });
  };
  Tally winners = winners_of({.o = Level::easy, .x = Level::medium});
  EXPECT_GT(winners[Mark::x], 5 * winners[Mark::o]);
  winners = winners_of({.o = Level::medium, .x = Level::perfect});
  EXPECT_GT(winners[Mark::x], 100);
  EXPECT_EQ(winners[Mark::o], 0);
}

/// Tries everything, and returns the game's value for the player who has just moved.
int value(const Game& game, std::map<std::string, int>& known) {
  if (game.result()) return game.line().empty() ? 0 : 1 + game.rules().cell_count() - game.moves();
  const auto [entry, is_new] = known.try_emplace(
      game.position().cells().str() + (game.turn() == Mark::o ? 'O' : 'X'), INT_MAX);
  for (const Cell cell : is_new ? game.legal_moves() : std::vector<Cell>{}) {
    entry->second = std::min(entry->second, -value(after(game, cell), known));
  }
  return entry->second;
}

TEST(Perfect, ChoosesWhatAFullSearchDoes) {
  for (const char* board :
       {"classic", "4x3x3", "3x4x4", "5x3x3", "3x5x4", "5x3x5", "4x4x3", "4x4x4"}) {
    std::map<std::string, int> known;
    in_random_games(board, 4, [&](const Game& game) {
      auto moves = game.legal_moves();
      if (moves.size() > 9) return;
      std::erase_if(
          moves, [&](Cell cell) { return value(after(game, cell), known) != -value(game, known); });
      EXPECT_EQ(perfect_moves(Turn::of(game)), moves) << game.position().cells().str();
    });
  }
}

}  // namespace
}  // namespace tictactoe::server
