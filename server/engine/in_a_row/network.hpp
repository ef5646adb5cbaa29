#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/engine/in_a_row/board.hpp"
#include "server/engine/in_a_row/weights.hpp"

// A small network that guesses what a position is worth, and which moves deserve a look.
//
//   a cell's activity   the channels of its four views, added, cut to 0..1 and squared
//   a player's totals   the activity of all free cells, as that player sees them
//   the summary         one layer on the mover's and the waiter's totals, cut at 0
//   the worth           one layer on the summary
//   a move's appeal     its cell's activity in a second set of channels, weighed by the taste,
//                       which is another layer on the summary
//
// A cell that sees no mark has no activity, so the same weights serve a board of any size.
namespace tictactoe::server::in_a_row {

/// Worth and appeal are natural logarithms of odds, in this many parts.
inline constexpr int per_logit = 200;

using Totals = PerMark<Channels<std::uint16_t>>;
using Summary = Channels<float>;

struct Candidate {
  int cell;
  int appeal;
};

Totals add_up_totals(const Weights& weights, const Board& board);

/// The same, from the totals before the board's last move. It looks only at what that changed.
Totals totals_after_move(const Weights& weights, const Board& board, const Totals& before);

Summary summarise(const Weights& weights, const Totals& totals, Mark mover);

/// To the mover.
int worth(const Weights& weights, const Summary& summary);

void rate_appeal(const Weights& weights, const Board& board, const Summary& summary,
                 std::span<Candidate> candidates);

/// The board's sensible moves, each with its appeal.
std::vector<Candidate> rated_moves(const Weights& weights, const Board& board,
                                   const Summary& summary);

}  // namespace tictactoe::server::in_a_row
