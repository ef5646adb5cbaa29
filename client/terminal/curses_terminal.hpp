#pragma once

#include <functional>
#include <optional>

#include "client/core/input.hpp"
#include "client/view/canvas.hpp"

struct screen;

namespace tictactoe::client {

/// Holds the terminal in full-screen mode while it lives. All use of ncurses is behind this class.
class CursesTerminal {
 public:
  /// Whether input and output are a terminal that can move its cursor.
  static bool available();

  CursesTerminal();
  CursesTerminal(const CursesTerminal&) = delete;
  CursesTerminal& operator=(const CursesTerminal&) = delete;
  ~CursesTerminal();

  /// Draws what `view` makes of the window's present size. Only what has changed is sent.
  void show(const std::function<Canvas(Size)>& view);

  /// Whether the window has changed its size since show().
  bool resized() const;

  /// Nothing if no key or click is waiting.
  std::optional<Input> next_input();

  static bool closed();
  static void ring_bell();

 private:
  std::optional<Input> read_click() const;

  screen* screen_ = nullptr;
  Canvas shown_{{}};
  bool ascii_only_ = false;
  bool colour_ = false;
};

}  // namespace tictactoe::client
