#pragma once

#include <optional>

#include "client/core/controls/input.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {

/// Tells keys that were not meant for the board by what came just before them.
class StrayKeys {
 public:
  /// This key often comes twice, or is held down, and its repeats would do something else.
  void expect_repeats(const Input& key) { expect(key, false); }

  /// This key may well be pressed twice on purpose, but is not meant to be held down.
  void expect_holding(const Input& key) { expect(key, true); }

  /// A letter that means nothing has come. Most likely a message is being typed without its line.
  void expect_words() { word_length_ = 1; }

  /// To be asked of each input, in order.
  bool is_stray(const Input& input, Time now);

  bool in_words() const { return word_length_ > 1; }

 private:
  void expect(const Input& key, bool only_if_held) {
    repeating_ = key;
    only_if_held_ = only_if_held;
  }

  std::optional<Input> repeating_;
  bool only_if_held_ = false;
  int word_length_ = 0;
  Time last_arrival_;
};

}  // namespace tictactoe::client
