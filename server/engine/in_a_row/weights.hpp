#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe::server::in_a_row {

inline constexpr int channel_count = 32;

template <class Number>
using Channels = std::array<Number, channel_count>;

/// Each layer has a row of channels for each of its inputs.
template <class Row>
struct Layers {
  std::array<Row, channel_count> from_mover;
  std::array<Row, channel_count> from_waiter;
  Row summary_bias;
  Row to_worth;
  std::array<Row, channel_count> to_taste;
  Row taste_bias;
};

/// The numbers in the network. network.hpp says how they are used.
struct Weights {
  /// A view's channels are kept in fixed point. Four of them add up within 16 bits, and the upper
  /// half of a square is small enough to be added up over a board.
  static constexpr int one = 5792;
  static constexpr int limit = 8191;

  struct alignas(64) OfView {
    Channels<std::int16_t> worth;
    Channels<std::int16_t> appeal;
  };

  /// For five in a row the fitted ones that are built in, and otherwise `counting_runs`.
  /// Made when they are first asked for.
  static const Weights& for_need(int need);

  /// Weights that only count the marks in each run that can still be completed.
  static Weights counting_runs(int need);

  /// The file holds the layers and then the views, as they lie in memory on a little-endian CPU.
  static Weights from_bytes(std::string_view bytes);
  std::string bytes() const;

  alignas(64) Layers<Channels<float>> layers{};
  std::vector<OfView> views;
};

}  // namespace tictactoe::server::in_a_row
