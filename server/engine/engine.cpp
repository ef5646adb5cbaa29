#include "server/engine/engine.hpp"

#include <algorithm>
#include <array>

#include "server/engine/heuristics.hpp"
#include "server/engine/in_a_row/network.hpp"
#include "server/engine/in_a_row/search.hpp"
#include "server/engine/solver.hpp"
#include "server/engine/ultimate/search.hpp"

namespace tictactoe::server {
namespace {

/// Says how a level below `hard` plays. It searches for some of its moves, and plays the others by
/// the heuristics.
struct LevelSettings {
  Skill heuristic;
  double search_probability = 0;
  int positions = 0;
};

// Each level is tuned to score 60 to 90% against the one before it. Steps in the size of a search
// alone would be steeper than that, so the levels differ in how often they search, too.
constexpr auto in_a_row_levels = std::to_array<LevelSettings>({{{0.65, 2}},
                                                               {{0.84, 2.6}},
                                                               {{0.96, 3.5}},
                                                               {{1, 5}},
                                                               {{1, 6}, 0.35, 750},
                                                               {{1, 6}, 0.67, 2'500},
                                                               {{1, 6}, 0.88, 8'000},
                                                               {{1, 6}, 0.98, 20'000},
                                                               {{}, 1, 95'000}});
constexpr auto ultimate_levels = std::to_array<LevelSettings>({{{0, 1}},
                                                               {{0.3, 2.2}},
                                                               {{0.62, 3.5}},
                                                               {{1, 6}},
                                                               {{1, 6}, 0.6, 120},
                                                               {{1, 6}, 0.8, 600},
                                                               {{1, 6}, 0.93, 2'500},
                                                               {{}, 1, 9'000},
                                                               {{}, 1, 35'000}});

Cell search_in_a_row(const Turn& turn, in_a_row::TranspositionTable& table, Effort& effort,
                     Random& random) {
  const auto& weights = in_a_row::Weights::for_need(turn.rules.need());
  const int move = in_a_row::search(turn, weights, table, effort, random).move;
  return Cell::at_index(move, turn.rules.columns());
}

/// Returns the cells that complete a line of the mark. A diagonal is the easiest to overlook.
std::vector<Cell> completing_cells(const Turn& turn, Mark mark, bool sees_diagonals) {
  auto cells = turn.position.allowed_cells();
  std::erase_if(cells, [&](Cell cell) {
    const auto line = turn.position.line_made_by(mark, cell);
    return std::ranges::none_of(line, [&](Cell next) {
      return sees_diagonals || (next.column == cell.column) != (next.row == cell.row);
    });
  });
  return cells;
}

}  // namespace

Cell Engine::choose(const Turn& turn, Level level, Effort& effort, std::uint64_t seed) {
  Random random{seed};
  const bool is_ultimate = turn.rules.has_small_boards();
  if (turn.rules.is_classic()) return random_choice(classic_moves(turn, level), random);
  if (level >= Level::hard) {
    if (is_ultimate) return ultimate::search(turn, max_bytes_ / 2, effort, random);
    if (exists_on(Level::perfect, turn.rules)) return random_choice(perfect_moves(turn), random);
    return search_in_a_row(turn, table(), effort, random);
  }

  const LevelSettings& settings =
      (is_ultimate ? ultimate_levels : in_a_row_levels).at(number_of(level) - 1);
  if (!with_probability(settings.search_probability, random)) {
    return is_ultimate ? heuristic_ultimate_move(turn, settings.heuristic, random)
                       : heuristic_in_a_row_move(turn, settings.heuristic, random);
  }
  effort.allow(settings.positions);
  // These tables start empty and have the same size everywhere, so that a seed repeats the move.
  const std::size_t bytes = std::size_t{64} * settings.positions + 4096;
  if (is_ultimate) return ultimate::search(turn, bytes, effort, random);
  in_a_row::TranspositionTable own_table{bytes};
  return search_in_a_row(turn, own_table, effort, random);
}

Analysis Engine::analyse(const Turn& turn, std::span<const Cell> excluded, Effort& effort) {
  if (exists_on(Level::perfect, turn.rules)) return solve(turn, excluded);
  Random random;
  if (turn.rules.has_small_boards()) {
    return ultimate::analyse(turn, excluded, max_bytes_ / 2, effort, random);
  }
  const auto& weights = in_a_row::Weights::for_need(turn.rules.need());
  return in_a_row::analyse(turn, excluded, weights, table(), effort, random);
}

in_a_row::TranspositionTable& Engine::table() {
  return table_ ? *table_ : table_.emplace(max_bytes_ / 2);
}

std::vector<Cell> classic_moves(const Turn& turn, Level level) {
  if (level >= Level::hard) return perfect_moves(turn);
  // `medium` sees two moves ahead, and each level above it one more.
  if (level > Level::medium) return best_moves_within(turn, number_of(level) - 2);
  std::vector<Cell> moves;
  if (level > Level::easy) moves = completing_cells(turn, turn.mover, true);
  if (moves.empty() && level > Level{2}) {
    moves = completing_cells(turn, other(turn.mover), level == Level::medium);
  }
  return moves.empty() ? turn.position.allowed_cells() : moves;
}

}  // namespace tictactoe::server
