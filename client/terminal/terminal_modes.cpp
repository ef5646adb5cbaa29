#include "client/terminal/terminal_modes.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <string_view>
#include <tuple>

namespace tictactoe::client {
namespace {

constexpr std::string_view reports_on = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view reports_off = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

struct sigaction suspend_ncurses;

/// Returns whether it was on. A job in the background would be stopped for trying.
bool set_flow_control(bool on) {
  termios modes{};
  if (tcgetpgrp(STDIN_FILENO) != getpgrp() || tcgetattr(STDIN_FILENO, &modes) != 0) return false;
  const bool was_on = (modes.c_iflag & IXON) != 0;
  modes.c_iflag = on ? modes.c_iflag | IXON : modes.c_iflag & ~IXON;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  return was_on;
}

void tell_terminal(std::string_view codes) {
  std::ignore = write(STDOUT_FILENO, codes.data(), codes.size());
}

void suspend(int signal) {
  tell_terminal(reports_off);
  suspend_ncurses.sa_handler(signal);  // This returns when the job goes on.
  tell_terminal(reports_on);
}

}  // namespace

NoFlowControl::NoFlowControl() : was_on_{set_flow_control(false)} {}

NoFlowControl::~NoFlowControl() {
  if (was_on_) set_flow_control(true);
}

ClickAndPasteReports::ClickAndPasteReports() {
  tell_terminal(reports_on);
  sigaction(SIGTSTP, nullptr, &suspend_ncurses);
  if (suspend_ncurses.sa_handler == SIG_IGN || suspend_ncurses.sa_handler == SIG_DFL) return;
  struct sigaction ours = suspend_ncurses;
  ours.sa_handler = suspend;
  sigaction(SIGTSTP, &ours, nullptr);
}

ClickAndPasteReports::~ClickAndPasteReports() {
  sigaction(SIGTSTP, &suspend_ncurses, nullptr);
  tell_terminal(reports_off);
}

std::optional<Size> window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return std::nullopt;
  return Size{window.ws_col, window.ws_row};
}

}  // namespace tictactoe::client
