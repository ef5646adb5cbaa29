#pragma once

#include <vector>

#include "server/engine/turn.hpp"

namespace tictactoe::server {

/// Searches a board of up to `max_perfect_cells` to the end of the game.
class Solver {
 public:
  explicit Solver(const Turn& turn);

  /// What a move is worth when both play on perfectly: above zero for a win, the higher the
  /// sooner, and zero for a draw. A move that is worth less than `at_least` just gives less.
  int worth(Cell cell, int at_least) const;

 private:
  using Cells = unsigned;  // a bit for each, in reading order

  /// What the runs that are still open to one player offer.
  struct Prospects {
    Cells useful = 0;
    Cells winning = 0;
    int weight = 0;
  };

  Cells bit(Cell cell) const { return 1U << cell.index(rules_.columns()); }
  void add_runs_from(Cell start, const Grid& grid);
  Prospects prospects(Cells own, Cells blocked) const;
  int search(Cells mover, Cells waiter, int free_cells, int alpha, int beta) const;
  int search_or_recall(Cells mover, Cells waiter, int free_cells, int alpha, int beta) const;

  Rules rules_;
  int free_cells_ = 0;
  Cells mover_ = 0;
  Cells waiter_ = 0;
  std::vector<Cells> runs_;
};

}  // namespace tictactoe::server
