#pragma once

#include <optional>

#include "client/core/controls/input.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {

/// The key or click that closes a field often comes twice, or is held down. Its repeats must not
/// go on to play a cell.
class RepeatGuard {
 public:
  void closed_by(const Input& input, Time now) {
    closer_ = input;
    last_came_ = now;
  }

  /// To be asked of each input, in order.
  bool is_repeat(const Input& input, Time now) {
    const bool same =
        closer_ && (input == *closer_ || (std::holds_alternative<RowClick>(*closer_) &&
                                          std::holds_alternative<CellClick>(input)));
    if (!same || now - last_came_ > longest_gap) closer_.reset();
    if (input == Input{Key::enter}) last_came_ = now;  // it may be held
    return closer_.has_value();
  }

 private:
  static constexpr Milliseconds longest_gap{700};  // X waits 660 before it repeats a held key

  std::optional<Input> closer_;
  Time last_came_;
};

}  // namespace tictactoe::client
