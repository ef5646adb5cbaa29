#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/level.hpp"
#include "server/engine/in_a_row/transposition_table.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server {

/// Chooses the computer's moves on any board and at any level. One engine serves one thread and any
/// number of games. An effort's callback may use it for another search in the meantime.
class Engine {
 public:
  /// The search tables are allocated when `hard` first needs them, and never exceed `max_bytes`.
  explicit Engine(std::size_t max_bytes = default_bytes) : max_bytes_{max_bytes} {}

  static constexpr std::size_t default_bytes = std::size_t{24} << 20;

  std::size_t max_bytes() const { return max_bytes_; }

  /// `hard` searches until the effort is spent, on more than 16 cells. The levels up to `medium` do
  /// not search. Those between visit a fixed number of positions, so that the same seed gives the
  /// same move unless the effort stops them first.
  Cell choose(const Turn& turn, Level level, Effort& effort, std::uint64_t seed);

  /// Searches like `hard` among the legal moves that are not excluded. There must be one.
  Analysis analyse(const Turn& turn, std::span<const Cell> excluded, Effort& effort);

 private:
  in_a_row::TranspositionTable& table();

  std::size_t max_bytes_;
  std::optional<in_a_row::TranspositionTable> table_;
};

/// Returns all the moves that a level rates best on the classic board, within microseconds.
std::vector<Cell> classic_moves(const Turn& turn, Level level);

}  // namespace tictactoe::server
