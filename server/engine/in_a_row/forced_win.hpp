#pragma once

#include <optional>

#include "server/engine/effort.hpp"
#include "server/engine/in_a_row/board.hpp"

namespace tictactoe::server::in_a_row {

/// A win that leaves the opponent no choice that matters.
struct ForcedWin {
  int first_move;
  int moves;  // of both players, up to the five
};

/// One that the board's threats show without a search.
inline std::optional<ForcedWin> evident_win(const Board& board) {
  const auto by = [&](Threat threat, int moves) {
    return ForcedWin{.first_move = board.find(threat, board.mover()), .moves = moves};
  };
  if (board.has_at_least(Threat::five, board.mover())) return by(Threat::five, 1);
  if (board.has_at_least(Threat::five, board.waiter())) return std::nullopt;
  if (board.has_at_least(Threat::double_four, board.mover())) return by(Threat::double_four, 3);
  if (board.has_at_least(Threat::four, board.waiter())) return std::nullopt;
  if (board.count(Threat::double_three, board.mover()) > 0) return by(Threat::double_three, 5);
  return std::nullopt;
}

/// One that is evident after a series of fours. It tries only so many, and so can miss one.
std::optional<ForcedWin> win_by_fours(Board& board, Effort& effort);

}  // namespace tictactoe::server::in_a_row
