#include "server/engine/computer.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "server/engine/solver.hpp"

namespace tictactoe::server {
namespace {

/// `rate` gets a cell and the best rating so far. It need not be exact below that.
std::vector<Cell> rated_best(const Game& game, const auto& rate) {
  std::vector<Cell> best;
  int best_rating = INT_MIN / 2;
  for (const Cell cell : game.legal_moves()) {
    const int rating = rate(cell, best_rating);
    if (rating > best_rating) best.clear();
    best_rating = std::max(best_rating, rating);
    if (rating == best_rating) best.push_back(cell);
  }
  return best;
}

/// Wins, or else leaves the opponent the fewest winning replies. It does not see a fork coming.
std::vector<Cell> careful_moves(const Game& game) {
  const Mark mover = *game.turn();
  const Position& position = game.position();
  auto threats = position.cells().free_cells();
  std::erase_if(threats,
                [&](Cell cell) { return position.line_made_by(other(mover), cell).empty(); });

  return rated_best(game, [&](Cell cell, int) {
    if (!position.line_made_by(mover, cell).empty()) return 1;
    Position next = position;
    next.place(mover, cell);
    return -static_cast<int>(
        std::ranges::count_if(threats, [&](Cell threat) { return next.allows(threat); }));
  });
}

std::vector<Cell> perfect_moves(const Game& game) {
  const Solver solver{game};
  return rated_best(game, [&](Cell cell, int best) { return solver.worth(cell, best); });
}

}  // namespace

std::vector<Cell> best_moves(const Game& game, Level level) {
  switch (level) {
    case Level::easy: return game.legal_moves();
    case Level::medium: return careful_moves(game);
    case Level::perfect: return perfect_moves(game);
  }
  std::unreachable();
}

}  // namespace tictactoe::server
