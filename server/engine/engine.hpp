#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/game/level.hpp"
#include "server/engine/effort.hpp"
#include "server/engine/in_a_row/position_table.hpp"
#include "server/engine/turn.hpp"

namespace tictactoe::server {

/// The computer, on any board and at any level. It is for one thread, and for any number of games.
class Engine {
 public:
  /// Its tables are made when `hard` first needs them, and never take more than this.
  explicit Engine(std::size_t max_bytes = default_bytes) : max_bytes_{max_bytes} {}

  static constexpr std::size_t default_bytes = std::size_t{24} << 20;

  std::size_t max_bytes() const { return max_bytes_; }

  /// Only `hard` spends effort, and only on over 16 cells. Otherwise the same seed gives the same
  /// move.
  Cell choose(const Turn& turn, Level level, Effort& effort, std::uint64_t seed);

 private:
  std::size_t max_bytes_;
  std::optional<in_a_row::PositionTable> table_;
};

}  // namespace tictactoe::server
