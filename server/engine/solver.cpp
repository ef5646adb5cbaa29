#include "server/engine/solver.hpp"

#include <algorithm>
#include <bit>

namespace tictactoe::server {
namespace {

/// The weight of a complete run. Each mark that a run lacks halves it.
constexpr int whole = 64;

}  // namespace

Solver::Solver(const Game& game)
    : columns_{game.rules().columns()}, free_cells_{game.rules().cell_count() - game.moves()} {
  for (int index = 0; index < game.rules().cell_count(); ++index) {
    const Cell cell = Cell::at_index(index, columns_);
    if (const auto mark = game.position().cells().at(cell))
      (mark == game.turn() ? mover_ : waiter_) |= bit(cell);
    add_runs_from(cell, game);
  }
}

int Solver::worth(Cell cell, int at_least) const {
  if ((prospects(mover_, waiter_).winning & bit(cell)) != 0) return free_cells_;
  const int alpha = std::max(at_least - 1, -free_cells_);
  return -search(waiter_, mover_ | bit(cell), free_cells_ - 1, -free_cells_, -alpha);
}

void Solver::add_runs_from(Cell start, const Game& game) {
  const int need = game.rules().need();
  for (const Cell step : Grid::directions) {
    if (!game.position().cells().contains(start.moved(step, need - 1))) continue;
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
    alpha = std::max(alpha, -search(waiter, mover | move, free_cells - 1, -beta, -alpha));
  }
  return alpha;
}

}  // namespace tictactoe::server
