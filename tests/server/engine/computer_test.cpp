#include "server/engine/computer.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <random>

#include <gtest/gtest.h>

#include "common/base/ascii.hpp"
#include "common/protocol/cell_names.hpp"

namespace tictactoe::server {
namespace {

Game played(Rules board, std::string_view moves) {
  Game game{board, Mark::o};
  while (!moves.empty())
    game = game.play(*game.turn(), parse_cell(take_word(moves), board).value()).value();
  return game;
}

/// The computer's choices after these moves on the classic board, as cell numbers.
std::string choices(Level level, std::string_view moves) {
  const Game game = played(Rules{}, moves);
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
  const auto moves = game.turn() == Mark::x ? best_moves(game, level) : game.legal_moves();
  for (const Cell cell : moves) walk(*game.play(*game.turn(), cell), level, winners);
}

Tally duel(PerMark<Level> levels, Rules board = {}, int games = 1000) {
  std::mt19937 chance{7133};
  Tally winners;
  for (int n = 0; n < games; ++n) {
    Game game{board, both_marks[n % 2]};
    while (const auto turn = game.turn()) {
      const auto moves = best_moves(game, levels[*turn]);
      game = game.play(*turn, moves[chance() % moves.size()]).value();
    }
    ++winners[game.result()->winner];
  }
  return winners;
}

TEST(Computer, PerfectLosesNoGameWhoeverStarts) {
  for (const Mark first : both_marks) {
    Tally winners;
    walk(Game{Rules{}, first}, Level::perfect, winners);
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

TEST(Computer, MediumWinsElseBlocksOnGomoku) {
  const auto best = [](std::string_view moves) {
    return best_moves(played(Rules::gomoku(), moves), Level::medium);
  };
  EXPECT_EQ(best("a1 o1 a2 o2 a3 o3 a4"), (std::vector{Cell{0, 4}}));
  EXPECT_EQ(best("a1 o1 a2 o2 a3 o3 a4 o4 h8"), (std::vector{Cell{14, 4}}));
}

TEST(Computer, MediumNeverLetsTheOpponentWinNextIfItCanHelpIt) {
  const auto wins_at_once = [](const Game& game) {
    return std::ranges::any_of(game.legal_moves(), [&](Cell cell) {
      return !game.play(*game.turn(), cell)->line().empty();
    });
  };
  std::mt19937 chance{7133};
  int dangers = 0;
  for (const Rules board : {Rules::ultimate(), Rules::parse("7x6x4").value()}) {
    for (int n = 0; n < 10; ++n) {
      for (Game game{board, Mark::o}; game.turn();) {
        const auto after = [&](Cell cell) { return game.play(*game.turn(), cell).value(); };
        const auto is_safe = [&](Cell cell) { return !wins_at_once(after(cell)); };
        const auto moves = best_moves(game, Level::medium);
        if (game.moves() > 8 && !std::ranges::all_of(game.legal_moves(), is_safe)) {
          ++dangers;
          EXPECT_EQ(std::ranges::all_of(moves, is_safe),
                    std::ranges::any_of(game.legal_moves(), is_safe));
        }
        game = after(moves[chance() % moves.size()]);
      }
    }
  }
  EXPECT_GT(dangers, 20);
}

/// What the game is worth to the player who has just moved, by trying everything.
int worth(const Game& game, std::map<std::string, int>& known) {
  if (game.result()) return game.line().empty() ? 0 : 1 + game.rules().cell_count() - game.moves();
  const auto [entry, is_new] = known.try_emplace(game.position().cells().str(), INT_MAX);
  for (const Cell cell : is_new ? game.legal_moves() : std::vector<Cell>{}) {
    entry->second = std::min(entry->second, -worth(*game.play(*game.turn(), cell), known));
  }
  return entry->second;
}

TEST(Computer, PerfectChoosesWhatAFullSearchDoes) {
  std::mt19937 chance{7133};
  for (const char* name :
       {"classic", "4x3x3", "3x4x4", "5x3x3", "3x5x4", "5x3x5", "4x4x3", "4x4x4"}) {
    const Rules board = Rules::parse(name).value();
    std::map<std::string, int> known;
    for (int n = 0; n < 5; ++n) {
      for (Game game{board, Mark::o}; game.turn();) {
        auto moves = game.legal_moves();
        const Game next = *game.play(*game.turn(), moves[chance() % moves.size()]);
        if (moves.size() <= 9) {
          std::erase_if(moves, [&](Cell cell) {
            return worth(*game.play(*game.turn(), cell), known) != -worth(game, known);
          });
          EXPECT_EQ(best_moves(game, Level::perfect), moves) << game.position().cells().str();
        }
        game = next;
      }
    }
  }
}

TEST(Computer, PerfectLosesNoGameOnTheLargestBoards) {
  for (const char* name : {"4x4x4", "5x3x4"}) {
    EXPECT_EQ(
        duel({.o = Level::medium, .x = Level::perfect}, Rules::parse(name).value(), 10)[Mark::o],
        0);
  }
}

}  // namespace
}  // namespace tictactoe::server
