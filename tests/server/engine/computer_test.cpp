#include <map>
#include <random>

#include <gtest/gtest.h>

#include "common/base/ascii.hpp"
#include "common/protocol/grid.hpp"
#include "server/engine/classic.hpp"

namespace tictactoe::server {
namespace {

/// The computer's choices after these moves, as cell numbers.
std::string choices(Level level, std::string_view moves) {
  Game game{Mark::o};
  while (!moves.empty())
    game = *game.play(*game.turn(), *parse_cell(take_word(moves), Board::size));
  std::string numbers;
  for (const Cell cell : best_moves(game, level)) numbers += std::to_string(cell.index(3) + 1);
  return numbers;
}

using Tally = std::map<std::optional<Mark>, int>;

/// Every move for O, and every move that the computer might choose for X.
void walk(const Game& game, Level level, Tally& winners) {
  if (const auto result = game.result()) {
    ++winners[result->winner];
    return;
  }
  const auto moves = game.turn() == Mark::x ? best_moves(game, level) : game.board().empty_cells();
  for (const Cell cell : moves) walk(*game.play(*game.turn(), cell), level, winners);
}

Tally duel(PerMark<Level> levels) {
  std::mt19937 chance{7133};
  Tally winners;
  for (int n = 0; n < 1000; ++n) {
    Game game{both_marks[n % 2]};
    while (const auto turn = game.turn()) {
      const auto moves = best_moves(game, levels[*turn]);
      game = *game.play(*turn, moves[chance() % moves.size()]);
    }
    ++winners[game.result()->winner];
  }
  return winners;
}

TEST(Computer, PerfectLosesNoGameWhoeverStarts) {
  for (const Mark first : both_marks) {
    Tally winners;
    walk(Game{first}, Level::perfect, winners);
    EXPECT_EQ(winners[Mark::o], 0);
    EXPECT_GT(winners[Mark::x], 0);
  }
}

TEST(Computer, PerfectTakesTheQuickestWin) {
  EXPECT_EQ(choices(Level::perfect, "1 2 5 3"), "9");  // 4 and 7 would win too, but later
}

TEST(Computer, MediumWinsElseBlocksButWalksIntoAFork) {
  EXPECT_EQ(choices(Level::medium, "1 4 2 5"), "3");
  EXPECT_EQ(choices(Level::medium, "1 4 2"), "3");
  EXPECT_EQ(choices(Level::medium, "1 5 9"), "234678");
  EXPECT_EQ(choices(Level::perfect, "1 5 9"), "2468");
}

TEST(Computer, AllLevelsVaryAmongEqualMoves) {
  for (const Level level : {Level::easy, Level::medium, Level::perfect}) {
    EXPECT_EQ(choices(level, ""), "123456789");
  }
}

TEST(Computer, LevelsRankEasyMediumPerfect) {
  Tally winners = duel({.o = Level::easy, .x = Level::medium});
  EXPECT_GT(winners[Mark::x], 5 * winners[Mark::o]);
  winners = duel({.o = Level::medium, .x = Level::perfect});
  EXPECT_GT(winners[Mark::x], 100);
  EXPECT_EQ(winners[Mark::o], 0);
}

}  // namespace
}  // namespace tictactoe::server
