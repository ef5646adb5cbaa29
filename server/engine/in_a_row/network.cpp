#include "server/engine/in_a_row/network.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <mutex>
#include <stdexcept>

namespace tictactoe::server::in_a_row {
namespace {

static_assert(std::endian::native == std::endian::little);

using Sums = Channels<std::int16_t>;

constexpr int trained_need = 5;
constexpr int max_activation = Weights::one * Weights::one >> 16;

/// The policy weights are scaled so that a shift turns their sum into a policy.
constexpr int policy_shift = 9;
constexpr float policy_weight_scale = 1.0F * (logit_scale << policy_shift) / max_activation;

/// It takes a root because the activation squares its input.
std::int16_t handcrafted_weight(std::string_view feature, int need) {
  return static_cast<std::int16_t>(std::sqrt(run_score(feature, need)) * Weights::one / 4);
}

/// The upper half of a product of 16 bits is one instruction.
[[gnu::always_inline]] inline std::int16_t activation(int sum) {
  const auto clipped = std::clamp<std::int16_t>(static_cast<std::int16_t>(sum), 0, Weights::one);
  return static_cast<std::int16_t>(clipped * clipped >> 16);
}

/// Looks up the embeddings of lines from one player's perspective.
struct Perspective {
  const Weights::Embedding& operator[](Line line) const {
    return features[lines.feature(line, mark)];
  }

  const Weights::Embedding* features;
  const Lines& lines;
  Mark mark;
};

/// Adds to the accumulator what a cell gains when one of its lines replaces another.
[[gnu::always_inline]] inline void replace_line(Channels<std::uint16_t>& accumulator,
                                                const Perspective& perspective,
                                                const CellLines& cell_lines,
                                                const Board::Change& change) {
  const Sums& before = perspective[change.line].value;
  const Sums& after = perspective[cell_lines[change.direction]].value;
  const Sums& a = perspective[cell_lines[change.direction ^ 1]].value;
  const Sums& b = perspective[cell_lines[change.direction ^ 2]].value;
  const Sums& c = perspective[cell_lines[change.direction ^ 3]].value;
  for (int n = 0; n < channel_count; ++n) {
    const int others = a[n] + b[n] + c[n];
    const int gain = activation(others + after[n]) - activation(others + before[n]);
    accumulator[n] = static_cast<std::uint16_t>(accumulator[n] + gain);
  }
}

[[gnu::always_inline]] inline Sums activations(const Perspective& perspective,
                                               const CellLines& cell_lines,
                                               Sums Weights::Embedding::* part) {
  const Sums& a = perspective[cell_lines[0]].*part;
  const Sums& b = perspective[cell_lines[1]].*part;
  const Sums& c = perspective[cell_lines[2]].*part;
  const Sums& d = perspective[cell_lines[3]].*part;
  Sums each;
  for (int n = 0; n < channel_count; ++n) each[n] = activation(a[n] + b[n] + c[n] + d[n]);
  return each;
}

[[gnu::always_inline]] inline void add_cell(Channels<std::uint16_t>& accumulator,
                                            const Perspective& perspective,
                                            const CellLines& cell_lines, int sign) {
  const Sums each = activations(perspective, cell_lines, &Weights::Embedding::value);
  for (int n = 0; n < channel_count; ++n) {
    accumulator[n] = static_cast<std::uint16_t>(accumulator[n] + sign * each[n]);
  }
}

}  // namespace

/// CMake builds the bytes of five.weights into this.
extern const std::string_view five_weights;

const Weights& Weights::for_need(int need) {
  static std::mutex mutex;
  static std::map<int, Weights> made;
  const std::scoped_lock lock{mutex};
  if (!made.contains(need)) {
    made.emplace(need, need == trained_need ? from_bytes(five_weights) : handcrafted(need));
  }
  return made.at(need);
}

Weights Weights::handcrafted(int need) {
  Weights weights;
  for (const std::string& feature : Lines::for_need(need).features()) {
    const std::int16_t own = handcrafted_weight(feature, need);
    weights.features.push_back(
        {.value = {own}, .policy = {own, handcrafted_weight(with_sides_swapped(feature), need)}});
  }
  // The mover's runs count for more, as the mover is the first to use them.
  weights.layers.from_mover[0] = {1, 0};
  weights.layers.from_opponent[0] = {0, 1};
  weights.layers.to_value = {1.4F, -1};
  weights.layers.policy_bias = {24, 16};
  return weights;
}

Weights Weights::from_bytes(std::string_view bytes) {
  Weights weights;
  weights.features.resize(Lines::for_need(trained_need).features().size());
  if (bytes.size() != sizeof(layers) + weights.features.size() * sizeof(Embedding)) {
    throw std::runtime_error{"These are not weights for five in a row."};
  }
  std::memcpy(&weights.layers, bytes.data(), sizeof(layers));
  bytes.remove_prefix(sizeof(layers));
  std::memcpy(weights.features.data(), bytes.data(), bytes.size());
  return weights;
}

std::string Weights::bytes() const {
  return std::string{reinterpret_cast<const char*>(&layers), sizeof(layers)}.append(
      reinterpret_cast<const char*>(features.data()), features.size() * sizeof(Embedding));
}

Accumulator refresh_accumulator(const Weights& weights, const Board& board) {
  Accumulator accumulator;
  for (const Mark mark : both_marks) {
    const Perspective perspective{weights.features.data(), board.lines(), mark};
    board.free_cells().for_each(
        [&](int cell) { add_cell(accumulator[mark], perspective, board.cell_lines(cell), 1); });
  }
  return accumulator;
}

VECTORISED Accumulator update_accumulator(const Weights& weights, const Board& board,
                                          const Accumulator& before) {
  const Perspective for_o{weights.features.data(), board.lines(), Mark::o};
  const Perspective for_x{weights.features.data(), board.lines(), Mark::x};
  auto [o, x] = before;
  add_cell(o, for_o, board.cell_lines(board.last_move()), -1);
  add_cell(x, for_x, board.cell_lines(board.last_move()), -1);
  for (const Board::Change& change : board.last_changes()) {
    replace_line(o, for_o, board.cell_lines(change.cell), change);
    replace_line(x, for_x, board.cell_lines(change.cell), change);
  }
  return {o, x};
}

VECTORISED Hidden hidden_layer(const Weights& weights, const Accumulator& accumulator, Mark mover) {
  const auto& layers = weights.layers;
  Channels<float> own;
  Channels<float> theirs;
  std::ranges::copy(accumulator[mover], own.begin());
  std::ranges::copy(accumulator[other(mover)], theirs.begin());
  Channels<float> from_own{};
  Channels<float> from_theirs{};
  for (int input = 0; input < channel_count; ++input) {
#pragma GCC unroll 4
    for (int n = 0; n < channel_count; ++n) {
      from_own[n] += own[input] * layers.from_mover[input][n];
      from_theirs[n] += theirs[input] * layers.from_opponent[input][n];
    }
  }
  Hidden hidden;
  for (int n = 0; n < channel_count; ++n) {
    const float sum = (from_own[n] + from_theirs[n]) / max_activation + layers.hidden_bias[n];
    hidden[n] = std::max(sum, 0.0F);
  }
  return hidden;
}

VECTORISED int value_head(const Weights& weights, const Hidden& hidden) {
  // Integers may be added in any order, so the compiler can vectorise their sum.
  constexpr int precision = 256;
  int sum = 0;
  for (int n = 0; n < channel_count; ++n) {
    sum += static_cast<int>(hidden[n] * weights.layers.to_value[n] * (logit_scale * precision));
  }
  return sum / precision;
}

VECTORISED void policy_head(const Weights& weights, const Board& board, const Hidden& hidden,
                            std::span<ScoredMove> moves) {
  Channels<float> from_hidden{};
  for (int input = 0; input < channel_count; ++input) {
#pragma GCC unroll 4
    for (int n = 0; n < channel_count; ++n) {
      from_hidden[n] += hidden[input] * weights.layers.to_policy[input][n];
    }
  }
  Sums policy_weights;
  for (int n = 0; n < channel_count; ++n) {
    const float weight = (from_hidden[n] + weights.layers.policy_bias[n]) * policy_weight_scale;
    policy_weights[n] =
        static_cast<std::int16_t>(std::clamp(static_cast<int>(weight), -INT16_MAX, +INT16_MAX));
  }

  const Perspective perspective{weights.features.data(), board.lines(), board.mover()};
  for (ScoredMove& move : moves) {
    const Sums each =
        activations(perspective, board.cell_lines(move.cell), &Weights::Embedding::policy);
    int sum = 0;
    for (int n = 0; n < channel_count; ++n) sum += each[n] * policy_weights[n];
    move.policy = sum >> policy_shift;
  }
}

Evaluation evaluate(const Weights& weights, const Board& board) {
  const Hidden hidden = hidden_layer(weights, refresh_accumulator(weights, board), board.mover());
  std::vector<ScoredMove> moves;
  board.candidate_moves().for_each([&](int cell) { moves.push_back({.cell = cell}); });
  policy_head(weights, board, hidden, moves);
  return {value_head(weights, hidden), moves};
}

}  // namespace tictactoe::server::in_a_row
