#pragma once

#include <optional>
#include <string_view>

#include "client/core/controls/instruction.hpp"

namespace tictactoe::client {

/// Plays lines from a pipe or a file, each when its moment has come. Holds one line at a time.
class Script {
 public:
  bool wants_line() const { return !next_ && !ended_; }
  void add_line(std::string_view line);
  void end() { ended_ = true; }

  /// To be called after each line, at the end, and whenever the session has been updated.
  void advance(Session& session);

 private:
  std::optional<Instruction> next_;
  bool empty_ = true;
  bool ended_ = false;
};

}  // namespace tictactoe::client
