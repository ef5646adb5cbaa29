#pragma once

#include <optional>

#include "server/engine/in_a_row/board.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server::in_a_row {

/// Describes a win that leaves the opponent no choice that matters.
struct ForcedWin {
  int first_move;
  int plies;  // up to the five
};

/// Returns a win that the board's threats show without a search.
inline std::optional<ForcedWin> static_win(const Board& board) {
  const auto by = [&](Threat threat, int plies) {
    return ForcedWin{.first_move = board.find(threat, board.mover()), .plies = plies};
  };
  if (board.has_at_least(Threat::five, board.mover())) return by(Threat::five, 1);
  if (board.has_at_least(Threat::five, board.opponent())) return std::nullopt;
  if (board.has_at_least(Threat::double_four, board.mover())) return by(Threat::double_four, 3);
  if (board.has_at_least(Threat::four, board.opponent())) return std::nullopt;
  if (board.count(Threat::double_three, board.mover()) > 0) return by(Threat::double_three, 5);
  return std::nullopt;
}

/// Looks for a victory by continuous fours (VCF), which ends in a static win. It tries a limited
/// number of fours, so it can miss one.
std::optional<ForcedWin> find_vcf(Board& board, Effort& effort);

}  // namespace tictactoe::server::in_a_row
