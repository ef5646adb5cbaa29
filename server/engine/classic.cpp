#include "server/engine/classic.hpp"

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <utility>

namespace tictactoe::server {
namespace {

/// What a game is worth to the player who has just moved, when both play on perfectly:
/// above zero for a win, and the higher the sooner. Each position is searched once.
int worth(const Game& game) {
  if (const auto result = game.result()) {
    return result->winner ? 1 + Board::cell_count - game.board().mark_count() : 0;
  }
  static PerMark<std::unordered_map<std::uint32_t, int>> known;
  const Mark mover = *game.turn();
  const auto key = game.board().key();
  if (const auto found = known[mover].find(key); found != known[mover].end()) return found->second;

  int best_reply = INT_MIN;
  for (const Cell cell : game.board().empty_cells()) {
    best_reply = std::max(best_reply, worth(*game.play(mover, cell)));
  }
  return known[mover][key] = -best_reply;
}

/// Looks no further than the next move, so it does not see a fork coming.
int urgency(const Board& board, Mark mover, Cell cell) {
  if (board.with(mover, cell).has_line(mover)) return 2;
  return board.with(other(mover), cell).has_line(other(mover)) ? 1 : 0;
}

int rate(const Game& game, Cell cell, Level level) {
  switch (level) {
    case Level::easy: return 0;
    case Level::medium: return urgency(game.board(), *game.turn(), cell);
    case Level::perfect: return worth(*game.play(*game.turn(), cell));
  }
  std::unreachable();
}

}  // namespace

std::vector<Cell> best_moves(const Game& game, Level level) {
  std::vector<Cell> best;
  int best_rating = INT_MIN;
  for (const Cell cell : game.board().empty_cells()) {
    const int rating = rate(game, cell, level);
    if (rating > best_rating) best.clear();
    best_rating = std::max(best_rating, rating);
    if (rating == best_rating) best.push_back(cell);
  }
  return best;
}

}  // namespace tictactoe::server
