#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/cell.hpp"

namespace tictactoe {

enum class Verdict : std::uint8_t {
  loses,    // it let the opponent force a win, where the best move did not
  missed,   // it gave up a forced win
  mistake,  // it cost its player 25 points or more
};

/// What a review says of one move.
struct Judgement {
  int moves = 0;  // 1 for the first move
  Cell cell;
  int chance = 0;  // the points out of 100 that O can expect after it; 0 and 100 are proved
  Cell best;       // `cell` itself, if that is as good
  std::optional<Verdict> verdict;

  /// The forced win, with the defender's replies. For `loses` it follows `cell`, and for `missed`
  /// it begins with `best`, in its place.
  std::vector<Cell> line;

  bool operator==(const Judgement&) const = default;
};

}  // namespace tictactoe
