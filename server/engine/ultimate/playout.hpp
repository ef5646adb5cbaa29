#pragma once

#include <array>
#include <cstdint>

#include "server/engine/random.hpp"
#include "server/engine/ultimate/board.hpp"

namespace tictactoe::server::ultimate {

/// Random choices for playouts, which need a hundred each. The standard generators take longer
/// for one than a playout does for a move.
class QuickDice {
 public:
  explicit QuickDice(Random& random) : state_{random()} {}

  /// From 0 to `count` - 1, by Knuth's linear congruence.
  unsigned below(unsigned count) {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<unsigned>((state_ >> 32) * count >> 32);
  }

  /// The set must not be empty.
  int one_of(Nine set) { return members[set].indices[below(members[set].count)]; }

 private:
  struct Members {
    std::uint8_t count;
    std::array<std::uint8_t, 9> indices;
  };

  static const std::array<Members, all_nine + 1> members;

  std::uint64_t state_;
};

/// Plays a game out with quick and mostly random moves. Gives the mover's points: 1, a half or 0.
float play_out(Board board, QuickDice& dice);

}  // namespace tictactoe::server::ultimate
