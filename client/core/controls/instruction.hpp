#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// An instruction is a line that a player typed in plain mode.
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
void carry_out(const Instruction& instruction, Session& session);

/// Plays lines from a pipe or a file, each when its moment has come. Holds one line at a time.
class Script {
 public:
  bool wants_line() const { return !next_ && !ended_; }
  void add_line(std::string_view line);
  void end() { ended_ = true; }

  /// Call this after each line, at the end, and whenever the session has been updated.
  void advance(Session& session);

 private:
  std::optional<Instruction> next_;
  bool empty_ = true;
  bool ended_ = false;
};

}  // namespace tictactoe::client
