#include "client/core/controls/stray_keys.hpp"

#include <utility>

namespace tictactoe::client {
namespace {

constexpr Milliseconds longest_gap{700};  // X waits 660 before it repeats a held key

constexpr Milliseconds longest_gap_while_held{100};

/// Shorter, as a digit is most often a move, and its clock may be running.
constexpr Milliseconds longest_gap_before_a_digit{300};

}  // namespace

bool StrayKeys::is_stray(const Input& input, Time now) {
  const auto gap = now - std::exchange(last_arrival_, now);
  if (input != repeating_ || gap > (only_if_held_ ? longest_gap_while_held : longest_gap))
    repeating_.reset();

  const bool is_text = std::holds_alternative<char32_t>(input) || input == Input{Key::enter} ||
                       input == Input{Key::backspace};
  const bool goes_on = digit_of(input) > 0 ? in_words() && gap < longest_gap_before_a_digit
                                           : is_text && gap <= longest_gap;
  word_length_ = word_length_ > 0 && goes_on ? word_length_ + 1 : 0;
  return repeating_ || word_length_ > 0;
}

}  // namespace tictactoe::client
