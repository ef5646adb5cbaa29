#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "client/view/drawing/canvas.hpp"

// The furniture that all screens share.

namespace tictactoe::client {

inline constexpr Size smallest_screen{40, 14};
inline constexpr int widest_column = 64;  // of text

/// For a window below `smallest_screen`, a screen that says so. Else nothing.
std::optional<Canvas> too_small_screen(Size size);

enum class Border { light, heavy };

void draw_box(Canvas& canvas, Rect area, Style style, Border border = Border::light);

/// A title on the left, and as much of the facts as fits on the right.
void draw_header(Canvas& canvas, Rect row, std::string_view title, std::string_view facts);

/// Returns the room that is left inside for text.
Rect draw_panel(Canvas& canvas, Rect area, std::string_view title, Style style = faint);

struct KeyHint {
  std::string_view key;
  std::string_view action;
  bool optional = false;  // left out where the line is too short
};

/// On the last row.
void draw_keys(Canvas& canvas, std::vector<KeyHint> hints);

/// A line that is being typed, with the caret at its end.
void draw_typing(Canvas& canvas, Rect row, std::string_view prompt, std::string_view draft);

/// Square pixels, two to a cell, from the top left of `area`.
void draw_pixels(Canvas& canvas, Rect area, Style style, const std::function<bool(int, int)>& lit);

}  // namespace tictactoe::client
