#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/engine/in_a_row/board.hpp"

// This marks a function whose loops the compiler vectorises. On x86-64 it makes copies for
// AVX2 and AVX-512 too, and the loader picks one. That happens before a sanitizer is ready, so
// builds with one turn it off.
#if defined(__x86_64__) && !defined(TICTACTOE_NO_VECTOR_CLONES)
#define VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define VECTORISED
#endif

namespace tictactoe::server::in_a_row {

// A small, efficiently updatable network (NNUE) computes the value and the policy.
//
// 1. A cell's activation is the sum of its four features' embeddings, clipped to 0..1 and squared.
// 2. The accumulator sums the activations of all free cells, from each player's perspective.
// 3. The hidden layer takes the mover's and the opponent's sums, and ends in a ReLU.
// 4. The value is a linear function of the hidden layer.
// 5. A move's policy is its cell's activation in a second embedding, times policy weights that are
//    another linear function of the hidden layer.
//
// A cell that sees no mark has no activation, so the same weights serve a board of any size.

/// Value and policy are logits multiplied by this.
inline constexpr int logit_scale = 200;

inline constexpr int channel_count = 32;

template <class Number>
using Channels = std::array<Number, channel_count>;

/// Each layer has a row of channels for each of its inputs.
template <class Row>
struct Layers {
  std::array<Row, channel_count> from_mover;
  std::array<Row, channel_count> from_opponent;
  Row hidden_bias;
  Row to_value;
  std::array<Row, channel_count> to_policy;
  Row policy_bias;
};

/// Holds the parameters of the network.
struct Weights {
  /// A feature's embedding is kept in fixed point. Four embeddings add up within 16 bits, and the
  /// upper half of a square is small enough to be summed over a board.
  static constexpr int one = 5792;
  static constexpr int limit = 8191;

  struct alignas(64) Embedding {
    Channels<std::int16_t> value;
    Channels<std::int16_t> policy;
  };

  /// Returns the built-in trained weights for five in a row, and handcrafted ones for other
  /// lengths.
  static const Weights& for_need(int need);

  /// These weights only count the marks in each run that can still be completed.
  static Weights handcrafted(int need);

  /// The file holds the layers and then the embeddings, as they lie in memory, little-endian.
  static Weights from_bytes(std::string_view bytes);
  std::string bytes() const;

  alignas(64) Layers<Channels<float>> layers{};
  std::vector<Embedding> features;
};

using Accumulator = PerMark<Channels<std::uint16_t>>;
using Hidden = Channels<float>;

struct ScoredMove {
  int cell;
  int policy;
};

Accumulator refresh_accumulator(const Weights& weights, const Board& board);

/// Gives the same result from the accumulator before the last move, by adding only what changed.
Accumulator update_accumulator(const Weights& weights, const Board& board,
                               const Accumulator& before);

Hidden hidden_layer(const Weights& weights, const Accumulator& accumulator, Mark mover);

/// Returns the value of the position for the mover.
int value_head(const Weights& weights, const Hidden& hidden);

/// Fills in the policy of each move.
void policy_head(const Weights& weights, const Board& board, const Hidden& hidden,
                 std::span<ScoredMove> moves);

struct Evaluation {
  int value;
  std::vector<ScoredMove> moves;
};

/// Runs the whole network from scratch on a position and its candidate moves.
Evaluation evaluate(const Weights& weights, const Board& board);

}  // namespace tictactoe::server::in_a_row
