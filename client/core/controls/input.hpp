#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "client/core/past/replay.hpp"
#include "common/game/cell.hpp"

namespace tictactoe::client {

enum class Key { up, down, left, right, home, end, enter, escape, backspace, clear_line };

struct CellClick {
  Cell cell;

  bool operator==(const CellClick&) const = default;
};

/// On a row of a list, counted from zero.
struct RowClick {
  std::size_t index = 0;

  bool operator==(const RowClick&) const = default;
};

/// On one line, and without control characters.
struct Paste {
  std::string text;

  bool operator==(const Paste&) const = default;
};

/// What a player does in full-screen mode. A character is never a control character.
using Input = std::variant<char32_t, Key, CellClick, RowClick, Paste>;

/// Where a letter is a command rather than text: in lower case, with hjkl as the arrows and Space
/// as Enter.
Input as_command(const Input& input);

/// The number of a digit key from 1 to 9, else 0.
int digit_of(const Input& input);

/// What the key does in a replay.
std::optional<Step> step_of(const Input& input);

/// Types or pastes into a line of text, or deletes from it.
void edit_line(std::string& line, const Input& input);

}  // namespace tictactoe::client
