#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "server/engine/types.hpp"
#include "server/engine/ultimate/board.hpp"

namespace tictactoe::server::ultimate {

/// Makes the random choices of playouts, which need a hundred each. The standard generators take
/// longer for one number than a playout does for a move.
class FastRandom {
 public:
  explicit FastRandom(Random& random) : state_{random()} {}

  /// Returns a number from 0 to `count` - 1, from Knuth's linear congruential generator.
  unsigned below(unsigned count) {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<unsigned>((state_ >> 32) * count >> 32);
  }

  /// The set must not be empty.
  int one_of(Bitboard set) { return members[set].indices[below(members[set].count)]; }

 private:
  struct Members {
    std::uint8_t count;
    std::array<std::uint8_t, 9> indices;
  };

  static const std::array<Members, full_bitboard + 1> members;

  std::uint64_t state_;
};

/// Returns the best move of a Monte Carlo tree search, which also proves results where it can. Each
/// playout counts as one position. A tree that has reached `max_bytes` stops growing.
Cell search(const Turn& turn, std::size_t max_bytes, Effort& effort, Random& random);

/// Searches likewise among the moves that are not excluded, even if only one is left.
Analysis analyse(const Turn& turn, std::span<const Cell> excluded, std::size_t max_bytes,
                 Effort& effort, Random& random);

}  // namespace tictactoe::server::ultimate
