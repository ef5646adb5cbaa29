#pragma once

#include <vector>

#include "server/engine/effort.hpp"
#include "server/engine/in_a_row/move_queue.hpp"
#include "server/engine/in_a_row/position_table.hpp"

namespace tictactoe::server::in_a_row {

/// A win is worth this, less the moves that it takes.
inline constexpr int won = 30'000;

/// A worth beyond this, either way, is a proven result and not a guess.
inline constexpr int proven = 20'000;

/// Only a worth between these two matters. Of any other, it is enough to know on which side it is.
struct Window {
  int alpha = -won;
  int beta = won;

  bool is_narrow() const { return beta - alpha == 1; }
  Window narrowed() const { return {alpha, alpha + 1}; }
  Window for_opponent() const { return {-beta, -alpha}; }
};

struct Best {
  int worth = -won;
  int move = no_move;
};

/// How much less deeply to search a move at first, whose appeal is `shortfall` below the best.
int cut_for(int depth, int shortfall, int moves_before);

/// Finds what moves are worth: a principal variation search that the network guides and cuts
/// short. Once the effort is spent, its answers mean nothing.
class AlphaBeta {
 public:
  AlphaBeta(Board& board, const Weights& weights, PositionTable& table, Effort& effort);

  /// The first move of a position is expected to be its best.
  int try_first_move(int cell, int depth, Window window);

  /// Any other has to show in a shallow search that it deserves a full one.
  int try_later_move(int cell, int depth, int cut, Window window);

 private:
  /// What is known of a position before its moves are tried.
  struct Outlook {
    Summary summary;
    int guess;
    int best_move;
  };

  int worth_after(int cell, int depth, Window window);
  int search(int depth, Window window);
  int search_or_guess(int depth, Window window, const std::optional<Finding>& known);
  Best search_moves(int depth, Window window, const Outlook& outlook);
  int cost_of(int cell) const;
  void adjust_bonus(int cell, int depth, int place, bool refutes);

  Board& board_;
  const Weights& weights_;
  PositionTable& table_;
  Effort& effort_;
  int ply_ = 0;                 // moves since the root
  std::vector<Totals> totals_;  // for each ply
  PerMark<Bonuses> bonuses_;
};

}  // namespace tictactoe::server::in_a_row
