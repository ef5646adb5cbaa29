#pragma once

#include <deque>
#include <expected>
#include <optional>
#include <string>

#include "client/view/drawing/canvas.hpp"
#include "common/protocol/line_splitter.hpp"

namespace tictactoe::client {

/// Gives what standard input has ready, which may be empty, or nothing once it has ended.
std::optional<std::string> read_ready_input();

/// Says whether the window or the SSH connection of the terminal on standard input has closed.
bool terminal_is_gone();

/// Reads lines from a terminal, a pipe or a file, without ever blocking.
class StandardInput {
 public:
  /// The error is for a line that is too long. It comes without waiting for that line's end.
  using Line = std::expected<std::string, std::string>;

  /// Reads at most once.
  std::optional<Line> next_line();

  /// Says whether next_line() has something to give that a wait for input would not notice.
  bool has_lines() const { return !lines_.empty(); }
  bool ended() const { return at_end_ && lines_.empty(); }

 private:
  static constexpr std::size_t max_line_bytes = 4096;

  void read_if_ready();
  void push(char byte);

  LineSplitter splitter_{max_line_bytes};
  std::deque<Line> lines_;
  bool at_end_ = false;
};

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
