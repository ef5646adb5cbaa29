#include "server/engine/in_a_row/move_queue.hpp"

#include <algorithm>

#include "server/engine/in_a_row/vectorised.hpp"

namespace tictactoe::server::in_a_row {
namespace {

constexpr int cell_bits = std::bit_width(unsigned{max_cells});

/// The gap to a number that is not below the limit wraps around, and so is never the least.
VECTORISED int largest_below(int limit, std::span<const int> numbers) {
  const auto most = static_cast<unsigned>(limit) - 1;
  unsigned least_gap = UINT_MAX;
  for (const int number : numbers) least_gap = std::min(least_gap, most - number);
  return static_cast<int>(most - least_gap);
}

}  // namespace

MoveQueue::MoveQueue(const Weights& weights, const Board& board, const Summary& summary,
                     const Bonuses& bonuses) {
  std::array<Candidate, max_cells> moves;
  board.sensible_moves().for_each([&](int cell) { moves[count_++].cell = cell; });
  rate_appeal(weights, board, summary, std::span{moves}.first(count_));
  for (int n = 0; n < count_; ++n) {
    ranks_[n] = (moves[n].appeal + bonuses[moves[n].cell]) << cell_bits | moves[n].cell;
  }
}

std::optional<Candidate> MoveQueue::next() {
  if (given_ == count_) return std::nullopt;
  ++given_;
  last_rank_ = largest_below(last_rank_, std::span{ranks_}.first(count_));
  return Candidate{.cell = last_rank_ & ((1 << cell_bits) - 1), .appeal = last_rank_ >> cell_bits};
}

}  // namespace tictactoe::server::in_a_row
