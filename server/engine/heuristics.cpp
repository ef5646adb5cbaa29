#include "server/engine/heuristics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "server/engine/in_a_row/board.hpp"
#include "server/engine/ultimate/board.hpp"

namespace tictactoe::server {

Cell heuristic_in_a_row_move(const Turn& turn, Skill skill, Random& random) {
  using namespace in_a_row;
  const Board board{turn};
  std::array<bool, 4> sees_opponent{};
  for (bool& sees : sees_opponent) sees = with_probability(skill.attention, random);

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
    return std::pow(sum, skill.focus);
  };

  auto moves = board.cells_with(Threat::five, board.mover());
  if (moves.empty() && std::ranges::all_of(sees_opponent, std::identity{})) {
    moves = board.candidate_moves().to_vector();
  }
  if (moves.empty()) moves = board.near_moves().to_vector();
  return Cell::at_index(weighted_choice(moves, weight_of, random), turn.rules.columns());
}

Cell heuristic_ultimate_move(const Turn& turn, Skill skill, Random& random) {
  using namespace ultimate;
  constexpr double decisive = 1e12;
  const Board board{turn};
  const bool is_attentive = with_probability(skill.attention, random);
  const auto weight_of = [&](Move move) {
    const Board next = board.after(move);
    if (next.last_move_won()) return decisive;
    const bool threatens = (next.winnable_by_opponent() & ~board.winnable_by_mover()) != 0;
    const double gain = board.wins_small(move) ? 2 : board.blocks_small(move) ? 1.3 : 1;
    const double local = std::pow(gain * (threatens ? 1.3 : 1), skill.focus);
    if (!is_attentive) return local;
    if (next.can_win_game()) return local / decisive;
    return local * (next.can_win_small() ? 0.01 : 1) * (next.is_free_move() ? 0.01 : 1);
  };
  std::vector<Move> moves;
  board.for_each_move([&](Move move) { moves.push_back(move); });
  return weighted_choice(moves, weight_of, random).cell();
}

}  // namespace tictactoe::server
