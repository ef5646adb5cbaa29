#include "server/engine/engine.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "server/engine/in_a_row/board.hpp"
#include "server/engine/in_a_row/network.hpp"
#include "server/engine/in_a_row/search.hpp"
#include "server/engine/solver.hpp"
#include "server/engine/ultimate/board.hpp"
#include "server/engine/ultimate/search.hpp"

namespace tictactoe::server {
namespace {

/// Neither `easy` nor `medium` looks ahead. They extend their own runs and block the opponent's,
/// and prefer the longer ones. `medium` answers every four and every open three, while `easy`
/// overlooks the opponent's runs in some directions, as a beginner does.
Cell heuristic_in_a_row_move(const Turn& turn, Level level, Random& random) {
  using namespace in_a_row;
  const Board board{turn};
  const bool is_medium = level == Level::medium;
  std::array<bool, 4> sees_opponent{};
  for (bool& sees : sees_opponent) sees = with_probability(is_medium ? 1 : 0.65, random);

  const auto score = [&, &lines = board.lines()](Line line, Mark mark) {
    if (lines.threats({line})[mark] == Threat::five) return 100.0;
    return run_score(lines.features()[lines.feature(line, mark)], turn.rules.need());
  };
  const auto weight_of = [&](int cell) {
    double sum = 1e-4;  // This leaves a move to draw where there is no run.
    for (int direction = 0; direction < 4; ++direction) {
      const Line line = board.cell_lines(cell)[direction];
      sum += score(line, board.mover());
      if (sees_opponent[direction]) sum += score(line, board.opponent());
    }
    return std::pow(sum, is_medium ? 3 : 2);
  };

  auto moves = board.cells_with(Threat::five, board.mover());
  if (moves.empty() && is_medium) moves = board.candidate_moves().to_vector();
  if (moves.empty()) moves = board.near_moves().to_vector();
  return Cell::at_index(weighted_choice(moves, weight_of, random), turn.rules.columns());
}

/// `easy` likes to win and to block small boards, and does not mind where it sends the opponent.
/// `medium` minds that too, and looks no further.
Cell heuristic_ultimate_move(const Turn& turn, Level level, Random& random) {
  using namespace ultimate;
  constexpr double decisive = 1e12;
  const Board board{turn};
  const auto weight_of = [&](Move move) {
    const Board next = board.after(move);
    if (next.last_move_won()) return decisive;
    const double local = board.wins_small(move) ? 2 : board.blocks_small(move) ? 1.4 : 1;
    if (level == Level::easy) return local;
    if (next.can_win_game()) return std::pow(local, 6) / decisive;
    return std::pow(local, 6) * (next.can_win_small() ? 0.01 : 1) *
           (next.is_free_move() ? 0.01 : 1);
  };
  std::vector<Move> moves;
  board.for_each_move([&](Move move) { moves.push_back(move); });
  return weighted_choice(moves, weight_of, random).cell();
}

}  // namespace

Cell Engine::choose(const Turn& turn, Level level, Effort& effort, std::uint64_t seed) {
  Random random{seed};
  const bool searches = level >= Level::hard;
  if (turn.rules.is_classic()) return random_choice(classic_moves(turn, level), random);
  if (turn.rules.has_small_boards()) {
    return searches ? ultimate::search(turn, max_bytes_ / 2, effort, random)
                    : heuristic_ultimate_move(turn, level, random);
  }
  if (!searches) return heuristic_in_a_row_move(turn, level, random);
  if (exists_on(Level::perfect, turn.rules)) return random_choice(perfect_moves(turn), random);

  if (!table_) table_.emplace(max_bytes_ / 2);
  const auto& weights = in_a_row::Weights::for_need(turn.rules.need());
  const int move = in_a_row::search(turn, weights, *table_, effort, random).move;
  return Cell::at_index(move, turn.rules.columns());
}

std::vector<Cell> classic_moves(const Turn& turn, Level level) {
  if (level >= Level::hard) return perfect_moves(turn);
  if (level == Level::medium) {
    // It wins if it can and blocks if it must, but it does not see a fork coming.
    for (const Mark mark : {turn.mover, other(turn.mover)}) {
      auto moves = turn.position.allowed_cells();
      std::erase_if(moves,
                    [&](Cell cell) { return turn.position.line_made_by(mark, cell).empty(); });
      if (!moves.empty()) return moves;
    }
  }
  return turn.position.allowed_cells();
}

}  // namespace tictactoe::server
