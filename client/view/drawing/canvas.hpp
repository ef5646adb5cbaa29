#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/core/controls/input.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/game/mark.hpp"

namespace tictactoe::client {

struct Point {
  int x = 0;
  int y = 0;
};

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Rect inset(int columns, int rows) const {
    return {x + columns, y + rows, width - 2 * columns, height - 2 * rows};
  }
  Rect within(Rect outer) const {
    const Point start{std::max(x, outer.x), std::max(y, outer.y)};
    return {start.x, start.y, std::min(right(), outer.right()) - start.x,
            std::min(bottom(), outer.bottom()) - start.y};
  }
  Rect centre(Size inner) const {
    return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width,
            inner.height};
  }
};

/// Colours are named for their purpose. None of them carries meaning alone.
enum class Ink { plain, o, x, accent, warning, white_on_black };

constexpr Ink ink_of(Mark mark) { return mark == Mark::o ? Ink::o : Ink::x; }

struct Style {
  Ink ink = Ink::plain;
  bool bold = false;
  bool dim = false;
  bool reverse = false;

  bool operator==(const Style&) const = default;
};

inline constexpr Style faint{.dim = true};
inline constexpr Style strong{.bold = true};
inline constexpr Style accented{.ink = Ink::accent, .bold = true};
inline constexpr Style alarming{.ink = Ink::warning, .bold = true};

struct StyledLine {
  std::string text;
  Style style;
};

/// A canvas is a screen as a value: a grid of styled cells. What is drawn outside it is lost.
class Canvas {
 public:
  struct Cell {
    std::string glyph = " ";  // empty in the second half of a wide one
    Style style;
  };

  explicit Canvas(Size size);

  Size size() const { return size_; }
  Rect bounds() const { return {0, 0, size_.width, size_.height}; }
  const Cell& at(Point point) const { return cells_[point.y * size_.width + point.x]; }

  /// Returns the column after the text.
  int write(Point start, std::string_view text, Style style = {});

  /// Writes as many lines as fit, one below the other and each centred.
  void write_centred(Rect area, const std::vector<StyledLine>& lines);

  void fill(Rect area, Style style);

  /// Copies a part of another canvas, with its targets.
  void paste(Point start, const Canvas& source, Rect part);

  /// Says what a press of the mouse in `area` means.
  void add_target(Rect area, Input click) { targets_.emplace_back(area, std::move(click)); }
  std::optional<Input> target_at(Point point) const;

  /// The player is typing here.
  std::optional<Point> caret;

 private:
  Size size_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Rect, Input>> targets_;
};

/// Adds the text to `lines`, wrapped to `width`.
void add_wrapped(std::vector<StyledLine>& lines, std::string_view text, Style style, int width);

/// Stands in for the lines, blocks and signs that the screens draw with. Other text stays as it is.
std::string in_ascii(const std::string& glyph, Style style);

// All screens share these parts.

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
  std::string action;
  int spare = 0;  // Where the line is too short, the highest are left out first.
};

/// The keys go on the last row.
void draw_keys(Canvas& canvas, std::vector<KeyHint> hints);

/// Draws a line that is being typed, with the caret at its end.
void draw_typing(Canvas& canvas, Rect row, std::string_view prompt, std::string_view draft);

/// Draws square pixels, two to a cell, from the top left of `area`.
void draw_pixels(Canvas& canvas, Rect area, Style style, const std::function<bool(int, int)>& lit);

/// Draws a column that stands on the bottom of `area`, and fills that share of its height.
void draw_bar(Canvas& canvas, Rect area, double share, Style style);

enum class Numbers { shown, hidden };

bool has_room_for_detail(const Choice& choice, int row_width);

/// Draws a row for each choice, scrolled to the selected one. The choices must fill `area`.
void draw_choices(Canvas& canvas, Rect area, const std::vector<Choice>& choices,
                  std::size_t selected, Numbers numbers);

}  // namespace tictactoe::client
