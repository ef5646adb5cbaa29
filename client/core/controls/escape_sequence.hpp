#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>

#include "client/core/controls/input.hpp"

// What a terminal sends for one key or report: ECMA-48's forms, and xterm's uses of them.

namespace tictactoe::client {

inline constexpr char escape_byte = '\x1b';

/// Of the left button, counted from zero at the top left of the window.
struct MousePress {
  int column = 0;
  int row = 0;

  bool operator==(const MousePress&) const = default;
};

using TerminalEvent = std::variant<Input, MousePress>;

/// How many bytes the first character or sequence takes. Nothing while more of it is due.
std::optional<std::size_t> size_of_first(std::string_view bytes);

/// For one whole character or sequence. Nothing for one that has no meaning here.
std::optional<TerminalEvent> meaning_of(std::string_view bytes);

}  // namespace tictactoe::client
