#pragma once

#include <functional>
#include <optional>

#include "client/core/controls/input_decoder.hpp"
#include "client/terminal/standard_streams.hpp"
#include "client/view/drawing/canvas.hpp"

struct screen;

namespace tictactoe::client {

/// Holds the terminal in full-screen mode while it lives. All use of ncurses is behind this class.
class CursesTerminal {
 public:
  /// Says whether input and output are a terminal that can move its cursor.
  static bool available();

  CursesTerminal();
  CursesTerminal(const CursesTerminal&) = delete;
  CursesTerminal& operator=(const CursesTerminal&) = delete;
  ~CursesTerminal();

  /// Draws what `view` makes of the window's present size. Only what has changed is sent.
  void show(const std::function<Canvas(Size)>& view);

  /// Says whether the window has changed its size since show().
  bool resized() const;

  /// Gives nothing if no key or click is waiting. Call it again at input_deadline().
  std::optional<Input> next_input();
  Time input_deadline() const { return decoder_.next_deadline(); }

  static void ring_bell();

 private:
  NoFlowControl no_flow_control_;
  screen* screen_ = nullptr;
  InputDecoder decoder_;
  Canvas shown_{{}};
  bool ascii_only_ = false;
  bool colour_ = false;
};

}  // namespace tictactoe::client
