#pragma once

#include <string>
#include <string_view>

#include "client/core/session.hpp"

namespace tictactoe::client {

/// A line that a player typed in plain mode.
struct Wish {
  enum class Kind { move, again, resign, say, help, quit, yes, no, unknown };

  Kind kind = Kind::unknown;
  std::string text;  // the cell, or what to say
};

Wish parse_wish(std::string_view line);

/// Acts on the wish now, or has the session refuse it.
void grant(const Wish& wish, Session& session);

}  // namespace tictactoe::client
