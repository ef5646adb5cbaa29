#include "server/engine/solver.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdint>
#include <cstdlib>

#include "common/game/level.hpp"

namespace tictactoe::server {
namespace {

/// A complete run has this weight, and each mark that a run lacks halves it.
constexpr int full_weight = 64;

/// Holds the bounds that are known on a position's value.
struct Bounds {
  Rules rules;
  std::uint32_t position = 0;
  int lower = -max_perfect_cells;
  int upper = max_perfect_cells;
};

/// The transposition table has a fixed size, so a position replaces any other in the same slot.
Bounds& table_entry(Rules rules, std::uint32_t position) {
  constexpr int slot_bits = 14;
  thread_local std::vector<Bounds> slots(1 << slot_bits);
  Bounds& slot = slots[position * 0x9E3779B1U >> (32 - slot_bits)];  // This is Fibonacci hashing.
  if (slot.position != position || slot.rules != rules) slot = {rules, position};
  return slot;
}

class Solver {
 public:
  explicit Solver(const Turn& turn) : rules_{turn.rules} {
    const Grid& grid = turn.position.cells();
    for (int index = 0; index < rules_.cell_count(); ++index) {
      const Cell cell = Cell::at_index(index, rules_.columns());
      if (const auto mark = grid.at(cell)) (mark == turn.mover ? mover_ : opponent_) |= bit(cell);
      add_runs_from(cell, grid);
    }
    free_cells_ = rules_.cell_count() - std::popcount(mover_ | opponent_);
  }

  /// Returns a move's value under perfect play. It is zero for a draw, and for a win it is the
  /// number of cells that were free before the last move. Below `at_least` it is only an upper
  /// bound.
  int value(Cell cell, int at_least) const {
    if ((open_runs(mover_, opponent_).winning & bit(cell)) != 0) return free_cells_;
    const int alpha = std::max(at_least - 1, -free_cells_);
    return -search_with_table(opponent_, mover_ | bit(cell), free_cells_ - 1, -free_cells_, -alpha);
  }

 private:
  using Cells = unsigned;  // Each cell has a bit, in reading order.

  /// Sums up the runs that one player can still complete.
  struct OpenRuns {
    Cells useful = 0;
    Cells winning = 0;
    int weight = 0;
  };

  Cells bit(Cell cell) const { return 1U << cell.index(rules_.columns()); }

  void add_runs_from(Cell start, const Grid& grid) {
    const int need = rules_.need();
    for (const Cell step : Grid::directions) {
      if (!grid.contains(start.moved(step, need - 1))) continue;
      Cells& run = runs_.emplace_back();
      for (int n = 0; n < need; ++n) run |= bit(start.moved(step, n));
    }
  }

  OpenRuns open_runs(Cells own, Cells blocked) const {
    OpenRuns found;
    for (const Cells run : runs_) {
      if ((run & blocked) != 0) continue;
      const Cells lacking = run & ~own;
      found.useful |= lacking;
      if (std::has_single_bit(lacking)) found.winning |= lacking;
      found.weight += full_weight >> std::popcount(lacking);
    }
    return found;
  }

  /// This is negamax with alpha-beta pruning.
  int search(Cells mover, Cells opponent, int free_cells, int alpha, int beta) const {
    const OpenRuns own = open_runs(mover, opponent);
    if (own.winning != 0) return free_cells;
    const OpenRuns theirs = open_runs(opponent, mover);

    // Erdos and Selfridge (1973) showed that runs of so little weight can all be blocked.
    if (theirs.weight < full_weight) alpha = std::max(alpha, 0);
    beta = std::min(beta, own.weight < full_weight / 2 ? 0 : std::max(free_cells - 2, 0));

    Cells choices =
        theirs.winning != 0 ? std::bit_floor(theirs.winning) : own.useful | theirs.useful;
    for (; choices != 0 && alpha < beta; choices &= choices - 1) {
      const Cells move = 1U << std::countr_zero(choices);
      alpha = std::max(alpha,
                       -search_with_table(opponent, mover | move, free_cells - 1, -beta, -alpha));
    }
    return alpha;
  }

  int search_with_table(Cells mover, Cells opponent, int free_cells, int alpha, int beta) const {
    // So small a search is not worth a slot in the table.
    if (free_cells < 5) return search(mover, opponent, free_cells, alpha, beta);
    const std::uint32_t position = mover << max_perfect_cells | opponent;
    Bounds bounds = table_entry(rules_, position);
    if (bounds.upper <= alpha) return alpha;
    if (bounds.lower >= beta || bounds.lower == bounds.upper) return bounds.lower;

    const int value = search(mover, opponent, free_cells, alpha, beta);
    if (value > alpha) bounds.lower = value;
    if (value < beta) bounds.upper = value;
    table_entry(rules_, position) = bounds;
    return value;
  }

  Rules rules_;
  int free_cells_ = 0;
  Cells mover_ = 0;
  Cells opponent_ = 0;
  std::vector<Cells> runs_;
};

struct BestMoves {
  std::vector<Cell> cells;
  int value = INT_MIN / 2;
};

/// `value_of` gets each cell and the best value so far.
BestMoves best_among(const std::vector<Cell>& cells, const auto& value_of) {
  BestMoves best;
  for (const Cell cell : cells) {
    const int value = value_of(cell, best.value);
    if (value > best.value) best = {.value = value};
    if (value == best.value) best.cells.push_back(cell);
  }
  return best;
}

BestMoves solved(const Turn& turn, const std::vector<Cell>& cells) {
  const Solver solver{turn};
  return best_among(cells, [&](Cell cell, int at_least) { return solver.value(cell, at_least); });
}

}  // namespace

std::vector<Cell> perfect_moves(const Turn& turn) {
  return solved(turn, turn.position.allowed_cells()).cells;
}

std::vector<Cell> best_moves_within(const Turn& turn, int horizon) {
  const Solver solver{turn};
  const auto cells = turn.position.allowed_cells();
  const auto value_in_sight = [&](Cell cell, int) {
    const int value = solver.value(cell, -max_perfect_cells);
    return std::ssize(cells) - std::abs(value) < horizon ? value : 0;
  };
  return best_among(cells, value_in_sight).cells;
}

Analysis solve(const Turn& turn, std::span<const Cell> excluded) {
  auto cells = turn.position.allowed_cells();
  for (const Cell cell : excluded) std::erase(cells, cell);
  const auto [best, value] = solved(turn, cells);
  return {best.front(), value > 0 ? chance_won : value < 0 ? chance_lost : chance_won / 2};
}

}  // namespace tictactoe::server
