#pragma once

#include <string>
#include <variant>

namespace tictactoe::client {

enum class Key { up, down, left, right, enter, escape, backspace };

/// On the cell or the choice with this position in reading order.
struct Click {
  int index = 0;

  bool operator==(const Click&) const = default;
};

/// What a player does in full-screen mode.
using Input = std::variant<char32_t, Key, Click>;

/// Where a letter is a command rather than text: in lower case, with hjkl as the arrows and Space
/// as Enter.
Input as_command(Input input);

/// The number of a digit key from 1 to 9, else 0.
int digit_of(Input input);

/// Types into a line of text: a character, Backspace, or Ctrl-U to clear it.
void edit_line(std::string& line, Input input);

}  // namespace tictactoe::client
