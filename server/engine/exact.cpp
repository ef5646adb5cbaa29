#include "server/engine/exact.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "server/engine/solver.hpp"

namespace tictactoe::server {
namespace {

/// `rate` gets a cell and the best rating so far. It need not be exact below that.
std::vector<Cell> rated_best(const Turn& turn, const auto& rate) {
  std::vector<Cell> best;
  int best_rating = INT_MIN / 2;
  for (const Cell cell : turn.position.allowed_cells()) {
    const int rating = rate(cell, best_rating);
    if (rating > best_rating) best.clear();
    best_rating = std::max(best_rating, rating);
    if (rating == best_rating) best.push_back(cell);
  }
  return best;
}

/// Wins, or else blocks. It does not see a fork coming.
std::vector<Cell> careful_moves(const Turn& turn) {
  return rated_best(turn, [&](Cell cell, int) {
    if (!turn.position.line_made_by(turn.mover, cell).empty()) return 2;
    return turn.position.line_made_by(other(turn.mover), cell).empty() ? 0 : 1;
  });
}

}  // namespace

std::vector<Cell> perfect_moves(const Turn& turn) {
  const Solver solver{turn};
  return rated_best(turn, [&](Cell cell, int best) { return solver.worth(cell, best); });
}

std::vector<Cell> classic_moves(const Turn& turn, Level level) {
  switch (level) {
    case Level::easy: return turn.position.allowed_cells();
    case Level::medium: return careful_moves(turn);
    case Level::hard:
    case Level::perfect: return perfect_moves(turn);
  }
  std::unreachable();
}

}  // namespace tictactoe::server
