// These compare the incremental updates of the board and the network with a fresh computation.

#include <algorithm>

#include <gtest/gtest.h>

#include "../games.hpp"
#include "server/engine/in_a_row/network.hpp"

namespace tictactoe::server::in_a_row {
namespace {

constexpr std::array boards{"7x6x4", "8x7x5", "9x3x6", "3x7x3"};

/// Counts by the rules how many other cells would win once the mark has taken this one.
int wins_opened(Position position, Mark mark, Cell cell) {
  position.place(mark, cell);
  return static_cast<int>(std::ranges::count_if(position.allowed_cells(), [&](Cell next) {
    return std::ranges::count(position.line_made_by(mark, next), cell) > 0;
  }));
}

void expect_same(const Board& updated, const Board& fresh) {
  ASSERT_EQ(updated.free_cells(), fresh.free_cells());
  EXPECT_EQ(updated.key(), fresh.key());
  EXPECT_EQ(updated.candidate_moves(), fresh.candidate_moves());
  fresh.free_cells().for_each([&](int cell) {
    EXPECT_EQ(updated.cell_lines(cell), fresh.cell_lines(cell));
    for (const Mark mark : both_marks)
      EXPECT_EQ(updated.threat(cell, mark), fresh.threat(cell, mark));
  });
}

TEST(SearchBoard, ItsFivesAndFoursAreThoseOfTheRules) {
  std::map<Threat, int> seen;
  for (const char* name : boards) {
    in_random_games(name, 2, [&](const Game& game) {
      const Board board{Turn::of(game)};
      const Mark mark = board.mover();
      if (board.has_at_least(Threat::five, mark) || game.moves() % 3 == 0) {
        for (const Cell cell : game.legal_moves()) {
          const Threat threat = board.threat(cell.index(game.rules().columns()), mark);
          ++seen[threat];
          ASSERT_EQ(threat == Threat::five, !game.position().line_made_by(mark, cell).empty());
          if (board.has_at_least(Threat::five, mark)) continue;
          const int wins = wins_opened(game.position(), mark, cell);
          EXPECT_EQ(threat >= Threat::four, wins >= 1) << game.position().cells().str();
          EXPECT_EQ(threat == Threat::double_four, wins >= 2) << game.position().cells().str();
        }
      }
    });
  }
  for (const Threat threat : {Threat::four, Threat::double_four, Threat::five})
    EXPECT_GT(seen[threat], 5);
}

TEST(SearchBoard, KnowsThreesAndTheirCrossings) {
  const auto threat_at_h8 = [](std::string_view moves) {
    return Board{Turn::of(played("gomoku", moves))}.threat(Cell{7, 7}.index(15), Mark::o);
  };
  EXPECT_EQ(threat_at_h8("f8 a1 g8 c1 h6 e1 h7 g1"), Threat::double_three);
  EXPECT_EQ(threat_at_h8("f8 e8 g8 c1 h6 e1 h7 g1"), Threat::none);
  EXPECT_EQ(threat_at_h8("e8 d8 f8 a1 g8 c1 h6 e1 h7 g1"), Threat::four_and_three);
}

TEST(SearchBoard, PlayingAndTakingBackKeepsItAndTheAccumulatorExact) {
  for (const char* name : boards) {
    Random random{7133};
    in_random_games(name, 1, [&](const Game& game) {
      const Weights& weights = Weights::for_need(game.rules().need());
      const Cell cell = random_choice(game.legal_moves(), random);
      Board board{Turn::of(game)};
      const Accumulator before = refresh_accumulator(weights, board);
      board.play(cell.index(game.rules().columns()));
      EXPECT_EQ(update_accumulator(weights, board, before), refresh_accumulator(weights, board));
      if (const Game next = after(game, cell); next.turn())
        expect_same(board, Board{Turn::of(next)});
      board.take_back();
      expect_same(board, Board{Turn::of(game)});
    });
  }
}

TEST(SearchBoard, ItsKeyTellsBoardsAndMoversApart) {
  Turn turn = Turn::of(played("gomoku", "a1"));
  const auto key = Board{turn}.key();
  EXPECT_NE(key, Board{Turn::of(played("15x15x4", "a1"))}.key());
  turn.mover = other(turn.mover);
  EXPECT_NE(key, Board{turn}.key());
}

TEST(Network, NoSumOverflowsOnTheLargestBoard) {
  for (int need = 3; need <= Rules::max_need; ++need) {
    for (const auto& [value, policy] : Weights::for_need(need).features) {
      const auto size = [](int weight) { return std::abs(weight); };
      ASSERT_LE(size(std::ranges::max(value, {}, size)), Weights::limit);
      ASSERT_LE(size(std::ranges::max(policy, {}, size)), Weights::limit);
    }
  }
  in_random_games("20x20x5", 1, [](const Game& game) {
    if (game.moves() % 10 != 0) return;
    const Accumulator accumulator =
        refresh_accumulator(Weights::for_need(5), Board{Turn::of(game)});
    EXPECT_LT(std::ranges::max(accumulator.o), UINT16_MAX * 7 / 8);
  });
}

TEST(Network, JudgesAPositionTheSameMirroredAndOnALargerBoard) {
  const auto value_of = [](std::string_view name, std::string_view moves) {
    return evaluate(Weights::for_need(5), Board{Turn::of(played(name, moves))}).value;
  };
  const int plain = value_of("gomoku", "e5 a1 f5 c1 f6 a3");
  EXPECT_GT(plain, logit_scale);
  EXPECT_EQ(value_of("gomoku", "e5 a1 e6 a3 f6 c1"), plain);
  EXPECT_EQ(value_of("20x20x5", "e5 a1 f5 c1 f6 a3"), plain);
}

}  // namespace
}  // namespace tictactoe::server::in_a_row
