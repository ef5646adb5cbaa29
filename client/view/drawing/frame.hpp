#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "client/core/setup/dialog.hpp"
#include "client/view/drawing/canvas.hpp"

// All screens share these parts.

namespace tictactoe::client {

inline constexpr Size smallest_screen{40, 14};
inline constexpr int widest_column = 64;  // of text

/// Gives a screen that says so if the window is below `smallest_screen`, and otherwise nothing.
std::optional<Canvas> too_small_screen(Size size);

enum class Border { light, heavy };

void draw_box(Canvas& canvas, Rect area, Style style, Border border = Border::light);

/// Draws a title on the left, and as much of the facts as fits on the right.
void draw_header(Canvas& canvas, Rect row, std::string_view title, std::string_view facts);

/// Returns the room that is left inside for text.
Rect draw_panel(Canvas& canvas, Rect area, std::string_view title, Style style = faint);

struct KeyHint {
  std::string_view key;
  std::string_view action;
  bool optional = false;  // left out where the line is too short
};

/// The keys go on the last row.
void draw_keys(Canvas& canvas, std::vector<KeyHint> hints);

/// Draws a line that is being typed, with the caret at its end.
void draw_typing(Canvas& canvas, Rect row, std::string_view prompt, std::string_view draft);

/// Draws square pixels, two to a cell, from the top left of `area`.
void draw_pixels(Canvas& canvas, Rect area, Style style, const std::function<bool(int, int)>& lit);

enum class Numbers { shown, hidden };

bool has_room_for_detail(const Choice& choice, int row_width);

/// Draws a row for each choice, scrolled to the selected one. The choices must fill `area`.
void draw_choices(Canvas& canvas, Rect area, const std::vector<Choice>& choices,
                  std::size_t selected, Numbers numbers);

}  // namespace tictactoe::client
