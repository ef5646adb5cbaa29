#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "client/core/lookup/review.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/time.hpp"
#include "common/game/cell.hpp"

namespace tictactoe::client {

enum class Key { up, down, left, right, home, end, enter, escape, tab, backspace, clear_line };

struct CellClick {
  Cell cell;

  bool operator==(const CellClick&) const = default;
};

/// The rows of a list are counted from zero.
struct RowClick {
  std::size_t index = 0;

  bool operator==(const RowClick&) const = default;
};

/// The text is one line, without control characters.
struct Paste {
  std::string text;

  bool operator==(const Paste&) const = default;
};

/// An input is what a player does on the full screen. A character is never a control character.
using Input = std::variant<char32_t, Key, CellClick, RowClick, Paste>;

/// Reads a letter as a command rather than text: in lower case, with hjkl as the arrows and Space
/// as Enter.
Input as_command(const Input& input);

/// Gives the number of a digit key from 1 to 9, and otherwise 0.
int digit_of(const Input& input);

/// Says what the key does in a replay.
std::optional<Step> step_of(const Input& input);

/// Types or pastes into a line of text, or deletes from it.
void edit_line(std::string& line, const Input& input);

/// Moves the question's selection, or edits its draft. Gives the answer if the input completes one.
std::optional<std::string> press_on(Question& question, const Input& input);

/// The player leaves a review in one of these ways.
enum class ReviewExit { back, try_again };

std::optional<ReviewExit> press_on(Review& review, const Input& input);

/// Tells keys that were not meant for the board by what came just before them.
class StrayKeys {
 public:
  /// This key often comes twice, or is held down, and its repeats would do something else.
  void expect_repeats(const Input& key) { expect(key, false); }

  /// This key may well be pressed twice on purpose, but is not meant to be held down.
  void expect_holding(const Input& key) { expect(key, true); }

  /// A letter that means nothing has come. Most likely a message is being typed without its line.
  void expect_words() { word_length_ = 1; }

  /// This must be asked of each input, in order.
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
