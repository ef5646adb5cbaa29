#include "client/terminal/standard_streams.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace tictactoe::client {
namespace {

short poll_input() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  poll(&input, 1, 0);
  return input.revents;
}

/// Returns whether it was on. A job in the background would be stopped for trying.
bool set_flow_control(bool on) {
  termios modes{};
  if (tcgetpgrp(STDIN_FILENO) != getpgrp() || tcgetattr(STDIN_FILENO, &modes) != 0) return false;
  const bool was_on = (modes.c_iflag & IXON) != 0;
  modes.c_iflag = on ? modes.c_iflag | IXON : modes.c_iflag & ~IXON;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  return was_on;
}

}  // namespace

std::optional<std::string> read_ready_input() {
  if (poll_input() == 0) return "";
  std::array<char, 4096> buffer{};
  const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size > 0) return std::string(buffer.data(), size);
  if (size < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  return std::nullopt;
}

bool terminal_is_gone() { return (poll_input() & POLLHUP) != 0; }

NoFlowControl::NoFlowControl() : was_on_{set_flow_control(false)} {}

NoFlowControl::~NoFlowControl() {
  if (was_on_) set_flow_control(true);
}

std::optional<Size> window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return std::nullopt;
  return Size{window.ws_col, window.ws_row};
}

}  // namespace tictactoe::client
