#pragma once

#include <string>
#include <string_view>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// A line that a player typed in plain mode.
struct Instruction {
  enum class Kind {
    move,
    undo,
    hint,
    again,
    resign,
    back,
    next,
    say,
    join,
    start,
    cancel,
    watch,
    table,
    help,
    quit,
    yes,
    no,
    unknown
  };

  Kind kind = Kind::unknown;
  std::string text;  // the cell, the room, the entrant, or what to say
};

Instruction parse_instruction(std::string_view line);

/// Acts on the instruction now, or has the session refuse it.
void follow(const Instruction& instruction, Session& session);

}  // namespace tictactoe::client
