// These check reviews against trying every move by the rules.

#include "server/engine/review.hpp"

#include <gtest/gtest.h>

#include "games.hpp"

namespace tictactoe::server {
namespace {

struct Verdicts : testing::Test {
  Judgement judge_next(Review& review) {
    Effort effort = Effort::unlimited();
    return review.judge_next(engine, effort);
  }

  /// O begins. The result is in the order of the moves.
  std::vector<Judgement> review_of(std::string_view board, std::string_view names, int laid = 0) {
    const Rules rules = Rules::parse(board).value();
    const auto moves = parse_cell_names(names, ' ', rules.columns(), rules.rows()).value();
    std::vector<Judgement> judgements(moves.size());
    for (Review review{rules, Mark::o, moves, laid, 2000}; !review.is_done();) {
      const Judgement judgement = judge_next(review);
      judgements.at(judgement.moves - 1) = judgement;
    }
    return judgements;
  }

  /// Reviews the ends of random games, and passes on each judgement with the game before its move.
  void in_endings(std::string_view board, int games, int most_open_cells,
                  const std::function<void(const Game&, const Judgement&)>& check) {
    const Rules rules = Rules::parse(board).value();
    for (int n = 0; n < games; ++n) {
      std::vector<Game> history{Game{rules, both_marks[n % 2]}};
      std::vector<Cell> moves;
      while (history.back().turn()) {
        moves.push_back(random_choice(history.back().legal_moves(), random));
        history.push_back(after(history.back(), moves.back()));
      }
      Review review{rules, both_marks[n % 2], moves, 0, 2000};
      for (history.pop_back(); !review.is_done() && open_cells(history.back()) <= most_open_cells;
           history.pop_back()) {
        check(history.back(), judge_next(review));
      }
    }
  }

  Engine engine{1 << 20};
  Random random{7133};
};

std::optional<Mark> winner_after(Game game, const std::vector<Cell>& line) {
  for (const Cell cell : line) game = after(game, cell);
  return game.result().value().winner;
}

void expect_true(const Game& game, const Judgement& judgement) {
  SCOPED_TRACE(game.position().cells().str() + ' ' + cell_name(judgement.cell));
  const Mark mover = *game.turn();
  const int played = result_for_last_mover(after(game, judgement.cell));
  const int best = result_for_last_mover(after(game, judgement.best));
  const int chance = mover == Mark::o ? judgement.chance : 100 - judgement.chance;
  EXPECT_EQ(judgement.moves, game.moves() + 1);
  EXPECT_EQ(best, -result_for_last_mover(game));
  EXPECT_EQ(chance == 100, played == 1);
  EXPECT_EQ(chance == 0, played == -1);
  EXPECT_EQ(judgement.verdict == Verdict::loses, played == -1 && best > played);
  EXPECT_EQ(judgement.verdict == Verdict::missed, played == 0 && best > played);
  EXPECT_NE(judgement.verdict, Verdict::mistake);
  if (judgement.verdict == Verdict::loses) {
    EXPECT_EQ(winner_after(after(game, judgement.cell), judgement.line), other(mover));
  } else if (judgement.verdict == Verdict::missed) {
    EXPECT_EQ(winner_after(game, judgement.line), mover);
    EXPECT_EQ(judgement.line.front(), judgement.best);
  } else {
    EXPECT_TRUE(judgement.line.empty());
  }
}

TEST_F(Verdicts, AreExactOnUpTo16Cells) {
  std::map<std::optional<Verdict>, int> seen;
  for (const char* board : {"classic", "4x3x3", "4x4x4"}) {
    in_endings(board, 12, 6, [&](const Game& game, const Judgement& judgement) {
      expect_true(game, judgement);
      EXPECT_EQ(judgement.chance % 50, 0);
      EXPECT_EQ(judgement.best != judgement.cell, judgement.verdict.has_value());
      ++seen[judgement.verdict];
    });
  }
  EXPECT_GT(seen[Verdict::loses], 5);
  EXPECT_GT(seen[Verdict::missed], 5);
}

TEST_F(Verdicts, TheSearchProvesWhatIsTrueInEndingsOnLargerBoards) {
  for (const char* board : {"5x4x4", "6x5x5", "ultimate"}) {
    int verdicts = 0;
    in_endings(board, 30, 6, [&](const Game& game, const Judgement& judgement) {
      expect_true(game, judgement);
      verdicts += judgement.verdict ? 1 : 0;
    });
    EXPECT_GT(verdicts, 5) << board;
  }
}

TEST_F(Verdicts, NameTheMoveThatLeftAnOpenThreeAndShowTheWin) {
  const auto judged = review_of("gomoku", "g8 g7 h8 h7 i8 a1 j8 k8 f8");
  EXPECT_EQ(judged[8].chance, 100);
  EXPECT_EQ(judged[7].verdict, std::nullopt);  // It was too late by then.
  EXPECT_EQ(judged[7].best, judged[7].cell);
  EXPECT_EQ(judged[5].verdict, Verdict::loses);
  EXPECT_EQ(judged[5].best.row, 7);
  EXPECT_EQ(judged[5].line.size(), 3);
  EXPECT_EQ(winner_after(played("gomoku", "g8 g7 h8 h7 i8 a1"), judged[5].line), Mark::o);
}

TEST_F(Verdicts, ComeInAGameThatEndedOffTheBoardButNotForLaidMoves) {
  const std::string_view moves = "g8 a1 h8 o1 i8 a15 o15";
  EXPECT_EQ(review_of("gomoku", moves, 6).back().verdict, Verdict::missed);
  for (const Judgement& judgement : review_of("gomoku", moves, 7)) {
    EXPECT_EQ(judgement.verdict, std::nullopt);
  }
}

TEST_F(Verdicts, ALossWithoutAThreatIsProvenOnlyWithTheFarMovesToo) {
  // Wherever X goes, O makes two open threes in one of the corners.
  const Game game = played("gomoku", "c4 a15 d4 c15 e2 e15 e3 o1 k12 o3 l12 m1 m10 a13 m11");
  const auto chance_with = [&](int positions) {
    Effort effort = Effort::of_positions(positions);
    effort.allow(positions);
    return Engine{1 << 20}.analyse(Turn::of(game), {}, effort).chance;
  };
  const auto free_cells = static_cast<int>(game.legal_moves().size());
  EXPECT_GT(chance_with(free_cells - 1), chance_lost);
  EXPECT_EQ(chance_with(20'000), chance_lost);
}

}  // namespace
}  // namespace tictactoe::server
