#include "server/engine/in_a_row/network.hpp"

#include <algorithm>

#include "server/engine/in_a_row/vectorised.hpp"

namespace tictactoe::server::in_a_row {
namespace {

using Sums = Channels<std::int16_t>;

constexpr int full_activity = Weights::one * Weights::one >> 16;
constexpr int full_taste = 128;

/// The upper half of a product of 16 bits is one instruction.
[[gnu::always_inline]] inline std::int16_t activity(int sum) {
  const auto cut = std::clamp<std::int16_t>(static_cast<std::int16_t>(sum), 0, Weights::one);
  return static_cast<std::int16_t>(cut * cut >> 16);
}

/// Finds the weights of the lines on a board, as one player sees them.
struct Viewer {
  const Weights::OfView& operator[](Line line) const { return views[lines.view(line, mark)]; }

  const Weights::OfView* views;
  const Lines& lines;
  Mark mark;
};

/// Changes the totals by what a cell gains when one line of its star replaces another.
[[gnu::always_inline]] inline void replace_line(Channels<std::uint16_t>& totals,
                                                const Viewer& viewer, const Star& star,
                                                const Board::Change& change) {
  const Sums& before = viewer[change.line].worth;
  const Sums& after = viewer[star[change.direction]].worth;
  const Sums& a = viewer[star[change.direction ^ 1]].worth;
  const Sums& b = viewer[star[change.direction ^ 2]].worth;
  const Sums& c = viewer[star[change.direction ^ 3]].worth;
  for (int n = 0; n < channel_count; ++n) {
    const int others = a[n] + b[n] + c[n];
    const int gain = activity(others + after[n]) - activity(others + before[n]);
    totals[n] = static_cast<std::uint16_t>(totals[n] + gain);
  }
}

[[gnu::always_inline]] inline Sums activities(const Viewer& viewer, const Star& star,
                                              Sums Weights::OfView::* part) {
  const Sums& a = viewer[star[0]].*part;
  const Sums& b = viewer[star[1]].*part;
  const Sums& c = viewer[star[2]].*part;
  const Sums& d = viewer[star[3]].*part;
  Sums each;
  for (int n = 0; n < channel_count; ++n) each[n] = activity(a[n] + b[n] + c[n] + d[n]);
  return each;
}

[[gnu::always_inline]] inline void add_cell(Channels<std::uint16_t>& totals, const Viewer& viewer,
                                            const Star& star, int sign) {
  const Sums each = activities(viewer, star, &Weights::OfView::worth);
  for (int n = 0; n < channel_count; ++n) {
    totals[n] = static_cast<std::uint16_t>(totals[n] + sign * each[n]);
  }
}

}  // namespace

Totals add_up_totals(const Weights& weights, const Board& board) {
  Totals totals;
  for (const Mark mark : both_marks) {
    const Viewer viewer{weights.views.data(), board.lines(), mark};
    board.free_cells().for_each(
        [&](int cell) { add_cell(totals[mark], viewer, board.star(cell), 1); });
  }
  return totals;
}

VECTORISED Totals totals_after_move(const Weights& weights, const Board& board,
                                    const Totals& before) {
  const Viewer for_o{weights.views.data(), board.lines(), Mark::o};
  const Viewer for_x{weights.views.data(), board.lines(), Mark::x};
  auto [o, x] = before;
  add_cell(o, for_o, board.star(board.last_move()), -1);
  add_cell(x, for_x, board.star(board.last_move()), -1);
  for (const Board::Change& change : board.last_changes()) {
    replace_line(o, for_o, board.star(change.cell), change);
    replace_line(x, for_x, board.star(change.cell), change);
  }
  return {o, x};
}

VECTORISED Summary summarise(const Weights& weights, const Totals& totals, Mark mover) {
  const auto& layers = weights.layers;
  Channels<float> own;
  Channels<float> theirs;
  std::ranges::copy(totals[mover], own.begin());
  std::ranges::copy(totals[other(mover)], theirs.begin());
  Channels<float> from_own{};
  Channels<float> from_theirs{};
  for (int input = 0; input < channel_count; ++input) {
#pragma GCC unroll 4
    for (int n = 0; n < channel_count; ++n) {
      from_own[n] += own[input] * layers.from_mover[input][n];
      from_theirs[n] += theirs[input] * layers.from_waiter[input][n];
    }
  }
  Summary summary;
  for (int n = 0; n < channel_count; ++n) {
    const float sum = (from_own[n] + from_theirs[n]) / full_activity + layers.summary_bias[n];
    summary[n] = std::max(sum, 0.0F);
  }
  return summary;
}

VECTORISED int worth(const Weights& weights, const Summary& summary) {
  constexpr int fineness = 256;  // whole numbers may be added in any order, and so all at once
  int sum = 0;
  for (int n = 0; n < channel_count; ++n) {
    sum += static_cast<int>(summary[n] * weights.layers.to_worth[n] * (per_logit * fineness));
  }
  return sum / fineness;
}

VECTORISED void rate_appeal(const Weights& weights, const Board& board, const Summary& summary,
                            std::span<Candidate> candidates) {
  Channels<float> exact_taste = weights.layers.taste_bias;
  for (int input = 0; input < channel_count; ++input) {
#pragma GCC unroll 4
    for (int n = 0; n < channel_count; ++n) {
      exact_taste[n] += summary[input] * weights.layers.to_taste[input][n];
    }
  }
  Sums taste;
  for (int n = 0; n < channel_count; ++n) {
    taste[n] = static_cast<std::int16_t>(std::clamp(exact_taste[n], -127.0F, 127.0F) * full_taste);
  }

  const Viewer viewer{weights.views.data(), board.lines(), board.mover()};
  for (Candidate& candidate : candidates) {
    const Sums each = activities(viewer, board.star(candidate.cell), &Weights::OfView::appeal);
    int sum = 0;
    for (int n = 0; n < channel_count; ++n) sum += each[n] * taste[n];
    candidate.appeal = sum / (full_activity * full_taste / per_logit);
  }
}

std::vector<Candidate> rated_moves(const Weights& weights, const Board& board,
                                   const Summary& summary) {
  std::vector<Candidate> moves;
  board.sensible_moves().for_each([&](int cell) { moves.push_back({.cell = cell}); });
  rate_appeal(weights, board, summary, moves);
  return moves;
}

}  // namespace tictactoe::server::in_a_row
