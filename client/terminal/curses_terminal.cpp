#include "client/terminal/curses_terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <string_view>

#include "client/terminal/window_size.hpp"
#include "client/view/ascii_art.hpp"
#include "common/base/errors.hpp"

// Last, and without its macros for move() and erase(), which would break the headers above.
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

std::optional<Input> special_key(wint_t code) {
  switch (code) {
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_ENTER: return Key::enter;
    case KEY_BACKSPACE: return Key::backspace;
    default: return std::nullopt;
  }
}

Input typed_key(wint_t code) {
  switch (code) {
    case '\r':
    case '\n': return Key::enter;
    case '\x1b': return Key::escape;
    case '\b':
    case '\x7f': return Key::backspace;
    default: return static_cast<char32_t>(code);
  }
}

}  // namespace

bool CursesTerminal::available() {
  int cause = 0;  // without it, a failure would end the program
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
  nodelay(stdscr, true);
  keypad(stdscr, true);
  set_escdelay(25);
  mousemask(BUTTON1_PRESSED, nullptr);
  mouseinterval(0);
  colour_ = start_colours();
}

CursesTerminal::~CursesTerminal() {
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
  wint_t code = 0;
  for (int kind = wget_wch(stdscr, &code); kind != ERR; kind = wget_wch(stdscr, &code)) {
    if (kind != KEY_CODE_YES) return typed_key(code);
    if (const auto input = code == KEY_MOUSE ? read_click() : special_key(code)) return input;
  }
  return std::nullopt;
}

bool CursesTerminal::closed() { return isatty(STDIN_FILENO) == 0; }

void CursesTerminal::ring_bell() { beep(); }

std::optional<Input> CursesTerminal::read_click() const {
  MEVENT event{};
  if (getmouse(&event) != OK || (event.bstate & BUTTON1_PRESSED) == 0) return std::nullopt;
  const auto target = shown_.target_at({event.x, event.y});
  return target ? std::optional<Input>{Click{*target}} : std::nullopt;
}

}  // namespace tictactoe::client
