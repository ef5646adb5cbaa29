#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace tictactoe::server {

/// Counts the positions that a search visits, and says when it has to stop. The caller decides
/// that, by a clock or by the count, so the engine itself never reads the time.
class Effort {
 public:
  using IsEnough = std::function<bool(std::int64_t positions)>;

  explicit Effort(IsEnough is_enough) : is_enough_{std::move(is_enough)} {}

  static Effort of_positions(std::int64_t limit) {
    return Effort{[limit](std::int64_t positions) { return positions >= limit; }};
  }

  void count_position() {
    if (++positions_ % 256 == 0 && is_enough_(positions_)) is_spent_ = true;
  }

  bool is_spent() const { return is_spent_; }
  std::int64_t positions() const { return positions_; }

 private:
  IsEnough is_enough_;
  std::int64_t positions_ = 0;
  bool is_spent_ = false;
};

}  // namespace tictactoe::server
