#pragma once

#include <optional>
#include <string>

#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

/// Gives what standard input has ready, which may be empty, or nothing once it has ended.
std::optional<std::string> read_ready_input();

/// Says whether the window or the SSH connection of the terminal on standard input has closed.
bool terminal_is_gone();

/// Ctrl-S is off while this lives. It would stop the output, and with it the program, until the
/// server gave the seat away.
class NoFlowControl {
 public:
  NoFlowControl();
  NoFlowControl(const NoFlowControl&) = delete;
  NoFlowControl& operator=(const NoFlowControl&) = delete;
  ~NoFlowControl();

 private:
  bool was_on_;
};

/// Gives nothing unless standard output is a terminal that knows its size.
std::optional<Size> window_size();

}  // namespace tictactoe::client
