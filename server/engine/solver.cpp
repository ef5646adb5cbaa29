#include "server/engine/solver.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "common/game/level.hpp"

namespace tictactoe::server {
namespace {

/// The weight of a complete run. Each mark that a run lacks halves it.
constexpr int whole = 64;

/// What is known of a position's worth.
struct Bounds {
  Rules rules;
  std::uint32_t position = 0;
  int least = -max_perfect_cells;
  int most = max_perfect_cells;
};

/// Has a fixed size: a position takes the place of any other that has the same slot.
Bounds& known_bounds(Rules rules, std::uint32_t position) {
  constexpr int slot_bits = 14;
  thread_local std::vector<Bounds> slots(1 << slot_bits);
  Bounds& slot = slots[position * 0x9E3779B1U >> (32 - slot_bits)];  // Fibonacci hashing
  if (slot.position != position || slot.rules != rules) slot = {rules, position};
  return slot;
}

}  // namespace

Solver::Solver(const Turn& turn) : rules_{turn.rules} {
  const Grid& grid = turn.position.cells();
  for (int index = 0; index < rules_.cell_count(); ++index) {
    const Cell cell = Cell::at_index(index, rules_.columns());
    if (const auto mark = grid.at(cell)) (mark == turn.mover ? mover_ : waiter_) |= bit(cell);
    add_runs_from(cell, grid);
  }
  free_cells_ = rules_.cell_count() - std::popcount(mover_ | waiter_);
}

int Solver::worth(Cell cell, int at_least) const {
  if ((prospects(mover_, waiter_).winning & bit(cell)) != 0) return free_cells_;
  const int alpha = std::max(at_least - 1, -free_cells_);
  return -search_or_recall(waiter_, mover_ | bit(cell), free_cells_ - 1, -free_cells_, -alpha);
}

void Solver::add_runs_from(Cell start, const Grid& grid) {
  const int need = rules_.need();
  for (const Cell step : Grid::directions) {
    if (!grid.contains(start.moved(step, need - 1))) continue;
    Cells& run = runs_.emplace_back();
    for (int n = 0; n < need; ++n) run |= bit(start.moved(step, n));
  }
}

Solver::Prospects Solver::prospects(Cells own, Cells blocked) const {
  Prospects found;
  for (const Cells run : runs_) {
    if ((run & blocked) != 0) continue;
    const Cells lacking = run & ~own;
    found.useful |= lacking;
    if (std::has_single_bit(lacking)) found.winning |= lacking;
    found.weight += whole >> std::popcount(lacking);
  }
  return found;
}

/// Negamax with alpha-beta. A win is worth the cells that were free before its last move.
int Solver::search(Cells mover, Cells waiter, int free_cells, int alpha, int beta) const {
  const Prospects own = prospects(mover, waiter);
  if (own.winning != 0) return free_cells;
  const Prospects theirs = prospects(waiter, mover);

  // Erdos and Selfridge (1973): runs of so little weight can all be blocked.
  if (theirs.weight < whole) alpha = std::max(alpha, 0);
  beta = std::min(beta, own.weight < whole / 2 ? 0 : std::max(free_cells - 2, 0));

  Cells choices = theirs.winning != 0 ? std::bit_floor(theirs.winning) : own.useful | theirs.useful;
  for (; choices != 0 && alpha < beta; choices &= choices - 1) {
    const Cells move = 1U << std::countr_zero(choices);
    alpha = std::max(alpha, -search_or_recall(waiter, mover | move, free_cells - 1, -beta, -alpha));
  }
  return alpha;
}

int Solver::search_or_recall(Cells mover, Cells waiter, int free_cells, int alpha, int beta) const {
  if (free_cells < 5) return search(mover, waiter, free_cells, alpha, beta);  // not worth a slot
  const std::uint32_t position = mover << max_perfect_cells | waiter;
  Bounds bounds = known_bounds(rules_, position);
  if (bounds.most <= alpha) return alpha;
  if (bounds.least >= beta || bounds.least == bounds.most) return bounds.least;

  const int worth = search(mover, waiter, free_cells, alpha, beta);
  if (worth > alpha) bounds.least = worth;
  if (worth < beta) bounds.most = worth;
  known_bounds(rules_, position) = bounds;
  return worth;
}

}  // namespace tictactoe::server
