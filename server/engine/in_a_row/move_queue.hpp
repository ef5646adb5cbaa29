#pragma once

#include <array>
#include <climits>
#include <optional>
#include <span>

#include "server/engine/in_a_row/network.hpp"

namespace tictactoe::server::in_a_row {

/// For each cell, how much to add to its appeal.
using Bonuses = std::array<int, max_cells>;

/// A position's sensible moves, the most appealing first. Most searches want only the first few,
/// so it finds them one by one instead of sorting.
class MoveQueue {
 public:
  MoveQueue(const Weights& weights, const Board& board, const Summary& summary,
            const Bonuses& bonuses);

  std::optional<Candidate> next();

 private:
  std::array<int, max_cells> ranks_;  // an appeal and a cell in one number
  int count_ = 0;
  int given_ = 0;
  int last_rank_ = INT_MAX;
};

}  // namespace tictactoe::server::in_a_row
