// What the search's board and network keep up move by move, against what is found afresh.

#include <algorithm>

#include <gtest/gtest.h>

#include "../games.hpp"
#include "server/engine/in_a_row/network.hpp"

namespace tictactoe::server::in_a_row {
namespace {

constexpr std::array boards{"7x6x4", "8x7x5", "9x3x6", "3x7x3"};

/// By the rules: how many other cells would win once the mark has taken this one.
int wins_opened(Position position, Mark mark, Cell cell) {
  position.place(mark, cell);
  return static_cast<int>(std::ranges::count_if(position.allowed_cells(), [&](Cell next) {
    return std::ranges::count(position.line_made_by(mark, next), cell) > 0;
  }));
}

void expect_same(const Board& kept_up, const Board& fresh) {
  ASSERT_EQ(kept_up.free_cells(), fresh.free_cells());
  EXPECT_EQ(kept_up.key(), fresh.key());
  EXPECT_EQ(kept_up.sensible_moves(), fresh.sensible_moves());
  fresh.free_cells().for_each([&](int cell) {
    EXPECT_EQ(kept_up.star(cell), fresh.star(cell));
    for (const Mark mark : both_marks)
      EXPECT_EQ(kept_up.threat(cell, mark), fresh.threat(cell, mark));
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

TEST(SearchBoard, PlayingAndTakingBackKeepsItAndTheTotalsExact) {
  for (const char* name : boards) {
    Random random{7133};
    in_random_games(name, 1, [&](const Game& game) {
      const Weights& weights = Weights::for_need(game.rules().need());
      const Cell cell = any_of(game.legal_moves(), random);
      Board board{Turn::of(game)};
      const Totals before = add_up_totals(weights, board);
      board.play(cell.index(game.rules().columns()));
      EXPECT_EQ(totals_after_move(weights, board, before), add_up_totals(weights, board));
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
    for (const auto& [worth, appeal] : Weights::for_need(need).views) {
      const auto size = [](int weight) { return std::abs(weight); };
      ASSERT_LE(size(std::ranges::max(worth, {}, size)), Weights::limit);
      ASSERT_LE(size(std::ranges::max(appeal, {}, size)), Weights::limit);
    }
  }
  in_random_games("20x20x5", 1, [](const Game& game) {
    if (game.moves() % 10 != 0) return;
    const Totals totals = add_up_totals(Weights::for_need(5), Board{Turn::of(game)});
    EXPECT_LT(std::ranges::max(totals.o), UINT16_MAX * 7 / 8);
  });
}

TEST(Network, JudgesAPositionTheSameMirroredAndOnALargerBoard) {
  const auto worth_of = [](std::string_view name, std::string_view moves) {
    const Board board{Turn::of(played(name, moves))};
    const Weights& weights = Weights::for_need(5);
    return worth(weights, summarise(weights, add_up_totals(weights, board), board.mover()));
  };
  const int plain = worth_of("gomoku", "e5 a1 f5 c1 f6 a3");
  EXPECT_GT(plain, per_logit);
  EXPECT_EQ(worth_of("gomoku", "e5 a1 e6 a3 f6 c1"), plain);
  EXPECT_EQ(worth_of("20x20x5", "e5 a1 f5 c1 f6 a3"), plain);
}

}  // namespace
}  // namespace tictactoe::server::in_a_row
