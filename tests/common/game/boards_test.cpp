// Every board against a model that is slow and obvious: it lists all runs, and looks at each.

#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "common/protocol/message.hpp"
#include "tests/support/played.hpp"

namespace tictactoe {
namespace {

using Cells = std::vector<Cell>;

Rules board(std::string_view name) { return Rules::parse(name).value(); }

/// Each `need` cells in a straight line within the rectangle, in reading order.
std::vector<Cells> all_runs(int columns, int rows, int need, Cell corner = {}) {
  std::vector<Cells> runs;
  for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
    for (int start = 0; start < columns * rows; ++start) {
      Cells run;
      for (int n = 0; n < need; ++n) {
        const int x = start % columns + n * right;
        const int y = start / columns + n * down;
        if (x >= 0 && x < columns && y < rows) run.push_back({corner.column + x, corner.row + y});
      }
      if (std::ssize(run) == need) runs.push_back(run);
    }
  }
  return runs;
}

/// The cells of those runs that the mark has completed, in reading order.
Cells completed(const std::vector<Cells>& runs, const Grid& grid, Mark mark) {
  Grid found{grid.columns(), grid.rows()};
  for (const Cells& run : runs) {
    if (!std::ranges::all_of(run, [&](Cell cell) { return grid.at(cell) == mark; })) continue;
    for (const Cell cell : run) found.set(cell, mark);
  }
  auto cells = Grid{grid.columns(), grid.rows()}.free_cells();
  std::erase_if(cells, [&](Cell cell) { return found.is_free(cell); });
  return cells;
}

Grid small_boards_of(const Grid& cells) {
  Grid smalls;
  for (const Cell small : Grid{}.free_cells()) {
    const Cell corner{3 * small.column, 3 * small.row};
    const auto is_free = [&](Cell at) {
      return cells.is_free({corner.column + at.column, corner.row + at.row});
    };
    if (std::ranges::none_of(Grid{}.free_cells(), is_free)) smalls.set(small, std::nullopt);
    for (const Mark mark : both_marks) {
      if (!completed(all_runs(3, 3, 3, corner), cells, mark).empty()) smalls.set(small, mark);
    }
  }
  return smalls;
}

struct Ruling {
  Cells line;
  Cells legal_moves;
};

/// Plays games at random, and after each move asks `judge` what must follow from it.
void compare_games(Rules rules, int games, const auto& judge) {
  std::mt19937 chance{7133};
  while (games-- > 0) {
    Game game{rules, both_marks[games % 2]};
    Grid cells{rules.columns(), rules.rows()};
    while (const auto mover = game.turn()) {
      const Cell cell = game.legal_moves().at(chance() % game.legal_moves().size());
      game = game.play(*mover, cell).value();
      cells.set(cell, mover);
      const auto [line, legal_moves] = judge(game, *mover, cell);
      SCOPED_TRACE(rules.name() + " " + cells.str());
      ASSERT_EQ(game.position().cells(), cells);
      ASSERT_EQ(game.line(), line);
      ASSERT_EQ(game.legal_moves(), line.empty() ? legal_moves : Cells{});
      const auto draw =
          legal_moves.empty() ? std::optional{Result{{}, Ending::full}} : std::nullopt;
      ASSERT_EQ(game.result(), line.empty() ? draw : (Result{mover, Ending::line}));
    }
  }
}

int count_winning_runs(Rules rules) {
  int count = 0;
  for (const Cells& run : all_runs(rules.columns(), rules.rows(), rules.need())) {
    Position position{rules};
    for (const Cell cell : run) position.place(Mark::x, cell);
    count += std::ranges::all_of(
        run, [&](Cell last) { return position.line_made_by(Mark::x, last) == run; });
  }
  return count;
}

TEST(InARow, EveryRunWinsWhicheverCellComesLast) {
  EXPECT_EQ(count_winning_runs(Rules::gomoku()), 572);
  EXPECT_EQ(count_winning_runs(board("7x6x4")), 69);
  EXPECT_EQ(count_winning_runs(board("3x20x6")), 3 * 15);
  EXPECT_EQ(count_winning_runs(board("20x3x6")), 3 * 15);
}

TEST(InARow, RandomGamesAgreeWithTheModel) {
  for (const char* name :
       {"4x4x4", "3x5x3", "7x6x4", "3x9x5", "20x3x6", "6x6x6", "gomoku", "20x20x6"}) {
    const Rules rules = board(name);
    const auto runs = all_runs(rules.columns(), rules.rows(), rules.need());
    compare_games(rules, 600 / rules.cell_count(), [&](const Game& game, Mark mover, Cell) {
      const Grid& cells = game.position().cells();
      return Ruling{completed(runs, cells, mover), cells.free_cells()};
    });
  }
}

TEST(InARow, NothingWrapsFromOneRowToTheNext) {
  for (const char* moves : {"f1 c6 g1 d6 a2 e6 b2", "f1 c6 g2 d6 a3 e6 b4", "f1 c6 g2 d6 a4 e6 b5",
                            "b1 c6 a2 d6 g2 e6 f3"}) {
    EXPECT_FALSE(played("7x6x4", moves).result()) << moves;
  }
}

TEST(InARow, MoreThanEnoughWinsAndAllOfItIsTheLine) {
  EXPECT_EQ(played("7x6x4", "a1 a6 b1 b6 c1 c6 e1 e6 f1 f6 g1 g6 d1").line().size(), 7);
}

TEST(InARow, AFullBoardIsADraw) {
  EXPECT_EQ(played("4x3x4", "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3").result(),
            (Result{std::nullopt, Ending::full}));
}

void count_sequences(const Game& game, std::vector<std::size_t>& by_length) {
  const auto moves = game.legal_moves();
  by_length[game.moves()] += moves.size();
  if (game.moves() + 1 == std::ssize(by_length)) return;
  for (const Cell cell : moves) count_sequences(game.play(*game.turn(), cell).value(), by_length);
}

TEST(Ultimate, HasThePublishedCountsOfMoveSequences) {
  std::vector<std::size_t> by_length(5);
  count_sequences(Game{Rules::ultimate(), Mark::o}, by_length);
  EXPECT_EQ(by_length, (std::vector<std::size_t>{81, 720, 6'336, 55'080, 473'256}));
}

TEST(Ultimate, RandomGamesAgreeWithTheModel) {
  compare_games(Rules::ultimate(), 20, [](const Game& game, Mark mover, Cell last) {
    const Grid smalls = small_boards_of(game.position().cells());
    EXPECT_EQ(game.position().smalls().value().grid, smalls);
    const Cell sent_to{last.column % 3, last.row % 3};
    auto legal = game.position().cells().free_cells();
    std::erase_if(legal, [&](Cell cell) {
      const Cell small{cell.column / 3, cell.row / 3};
      return !smalls.is_free(small) || (smalls.is_free(sent_to) && small != sent_to);
    });
    return Ruling{completed(all_runs(3, 3, 3), smalls, mover), legal};
  });
}

TEST(Ultimate, ATakenCellIsTakenWhereverItIs) {
  const Game game = played("ultimate", "d4");
  EXPECT_EQ(game.play(Mark::x, {3, 3}).error(), IllegalMove::taken);
  EXPECT_EQ(game.play(Mark::x, {4, 3}).error(), IllegalMove::wrong_small);
}

}  // namespace
}  // namespace tictactoe
