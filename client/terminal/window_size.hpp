#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <optional>

#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

/// Nothing unless standard output is a terminal that knows its size.
inline std::optional<Size> window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return std::nullopt;
  return Size{window.ws_col, window.ws_row};
}

}  // namespace tictactoe::client
