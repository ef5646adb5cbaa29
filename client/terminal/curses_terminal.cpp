#include "client/terminal/curses_terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include "client/terminal/standard_streams.hpp"
#include "client/view/drawing/canvas.hpp"
#include "common/base/errors.hpp"

// These come last, and without the macros move() and erase(), which would break other headers.
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace tictactoe::client {
namespace {

struct Colour {
  Ink ink;
  short of_256;  // mid-tones, which show on both a light and a dark background
  short of_8;
};

constexpr std::array palette{
    Colour{Ink::o, 32, COLOR_CYAN},
    Colour{Ink::x, 166, COLOR_MAGENTA},
    Colour{Ink::accent, 29, COLOR_GREEN},
    Colour{Ink::warning, 197, COLOR_RED},
};

short pair_of(Ink ink) { return static_cast<short>(ink); }

bool start_colours() {
  const char* no_colour = std::getenv("NO_COLOR");
  if ((no_colour && *no_colour != '\0') || !has_colors()) return false;
  start_color();
  use_default_colors();
  const bool rich = COLORS >= 256;
  for (const auto& [ink, of_256, of_8] : palette) init_pair(pair_of(ink), rich ? of_256 : of_8, -1);
  init_pair(pair_of(Ink::white_on_black), rich ? 231 : COLOR_WHITE, rich ? 16 : COLOR_BLACK);
  return true;
}

attr_t attributes_of(Style style) {
  return (style.bold ? A_BOLD : A_NORMAL) | (style.dim ? A_DIM : A_NORMAL) |
         (style.reverse ? A_REVERSE : A_NORMAL);
}

// These have the terminal report clicks in any column, and mark where a paste begins and ends. It
// is asked whatever its description says, as many that can do this are not described so.
constexpr std::string_view reports_on = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view reports_off = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

struct sigaction suspend_ncurses;

void write_to_terminal(std::string_view codes) {
  std::ignore = write(STDOUT_FILENO, codes.data(), codes.size());
}

void suspend(int signal) {
  write_to_terminal(reports_off);
  suspend_ncurses.sa_handler(signal);  // This returns when the job goes on.
  write_to_terminal(reports_on);
}

/// This must come after ncurses has started, whose handling of Ctrl-Z it adds to.
void start_reports() {
  write_to_terminal(reports_on);
  sigaction(SIGTSTP, nullptr, &suspend_ncurses);
  if (suspend_ncurses.sa_handler == SIG_IGN || suspend_ncurses.sa_handler == SIG_DFL) return;
  struct sigaction ours = suspend_ncurses;
  ours.sa_handler = suspend;
  sigaction(SIGTSTP, &ours, nullptr);
}

}  // namespace

bool CursesTerminal::available() {
  int cause = 0;  // Without it, a failure would end the program.
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 ||
      setupterm(nullptr, STDOUT_FILENO, &cause) != OK) {
    return false;
  }
  const bool moves_cursor = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  return moves_cursor;
}

CursesTerminal::CursesTerminal() {
  // Names are UTF-8 in any locale. Only our own lines and blocks give way to ASCII.
  std::setlocale(LC_CTYPE, "");
  ascii_only_ = std::string_view{nl_langinfo(CODESET)} != "UTF-8";
  if (ascii_only_) std::setlocale(LC_CTYPE, "C.UTF-8");

  screen_ = newterm(nullptr, stdout, stdin);
  if (!screen_) throw Failure{"Cannot use the full screen of this terminal. Try --plain."};
  cbreak();
  noecho();
  typeahead(-1);  // ncurses only draws. Its own reading blocks, and splits what it does not know.
  start_reports();
  colour_ = start_colours();
}

CursesTerminal::~CursesTerminal() {
  sigaction(SIGTSTP, &suspend_ncurses, nullptr);
  write_to_terminal(reports_off);
  endwin();
  delscreen(screen_);
}

void CursesTerminal::show(const std::function<Canvas(Size)>& view) {
  const Size known{COLS, LINES};
  const Size size = window_size().value_or(known);
  if (size != known) resizeterm(size.height, size.width);
  shown_ = view(size);

  werase(stdscr);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const auto& [glyph, style] = shown_.at({x, y});
      wattr_set(stdscr, attributes_of(style), pair_of(colour_ ? style.ink : Ink::plain), nullptr);
      mvwaddstr(stdscr, y, x, ascii_only_ ? in_ascii(glyph, style).c_str() : glyph.c_str());
    }
  }
  const Point caret = shown_.caret.value_or(Point{});
  wmove(stdscr, caret.y, caret.x);
  curs_set(shown_.caret ? 1 : 0);
  wrefresh(stdscr);
}

bool CursesTerminal::resized() const {
  return window_size().value_or(shown_.size()) != shown_.size();
}

std::optional<Input> CursesTerminal::next_input() {
  const Time now = Clock::now();
  if (!decoder_.has_events()) decoder_.push(read_ready_input().value_or(""), now);
  while (const auto event = decoder_.next(now)) {
    const auto* press = std::get_if<MousePress>(&*event);
    if (!press) return std::get<Input>(*event);
    if (auto click = shown_.target_at({press->column, press->row})) return click;
  }
  return std::nullopt;
}

void CursesTerminal::ring_bell() { beep(); }

}  // namespace tictactoe::client
