#include "client/view/drawing/frame.hpp"

#include <array>

#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"

namespace tictactoe::client {
namespace {

int width_with_gaps(const std::vector<KeyHint>& hints, int gap) {
  int width = -gap;
  for (const auto& hint : hints) width += width_of(hint.key) + 1 + width_of(hint.action) + gap;
  return width;
}

}  // namespace

std::optional<Canvas> too_small_screen(Size size) {
  if (size.width >= smallest_screen.width && size.height >= smallest_screen.height) {
    return std::nullopt;
  }
  std::vector<StyledLine> lines;
  add_wrapped(lines, "This window is too small.", strong, size.width);
  add_wrapped(lines,
              fmt::format("It needs {}x{}. Keys still work.", smallest_screen.width,
                          smallest_screen.height),
              {}, size.width);
  Canvas canvas{size};
  const int height = std::min(size.height, static_cast<int>(lines.size()));
  canvas.write_centred(canvas.bounds().centre({size.width, height}), lines);
  return canvas;
}

void draw_box(Canvas& canvas, Rect area, Style style, Border border) {
  const auto [across, down, top_left, top_right, bottom_left, bottom_right] =
      border == Border::light ? std::array{"─", "│", "╭", "╮", "╰", "╯"}
                              : std::array{"━", "┃", "┏", "┓", "┗", "┛"};
  const int right = area.right() - 1;
  const int bottom = area.bottom() - 1;
  for (int x = area.x + 1; x < right; ++x) {
    canvas.write({x, area.y}, across, style);
    canvas.write({x, bottom}, across, style);
  }
  for (int y = area.y + 1; y < bottom; ++y) {
    canvas.write({area.x, y}, down, style);
    canvas.write({right, y}, down, style);
  }
  canvas.write({area.x, area.y}, top_left, style);
  canvas.write({right, area.y}, top_right, style);
  canvas.write({area.x, bottom}, bottom_left, style);
  canvas.write({right, bottom}, bottom_right, style);
}

void draw_header(Canvas& canvas, Rect row, std::string_view title, std::string_view facts) {
  const int x = canvas.write({row.x, row.y}, title, strong);
  const auto shown = fit(facts, row.right() - x - 2);
  canvas.write({row.right() - width_of(shown), row.y}, shown, faint);
}

Rect draw_panel(Canvas& canvas, Rect area, std::string_view title, Style style) {
  draw_box(canvas, area, style);
  canvas.write({area.x + 1, area.y}, fmt::format(" {} ", fit(title, area.width - 4)), strong);
  return area.inset(2, 1);
}

void draw_keys(Canvas& canvas, std::vector<KeyHint> hints) {
  const auto [width, height] = canvas.size();
  int gap = 3;
  if (width_with_gaps(hints, gap) > width) gap = 2;
  if (width_with_gaps(hints, gap) > width) {
    std::erase_if(hints, [](const KeyHint& hint) { return hint.optional; });
  }
  int x = (width - width_with_gaps(hints, gap)) / 2;
  for (const auto& hint : hints) {
    x = canvas.write({x, height - 1}, hint.key, accented);
    x = canvas.write({x + 1, height - 1}, hint.action) + gap;
  }
}

void draw_typing(Canvas& canvas, Rect row, std::string_view prompt, std::string_view draft) {
  const int start = canvas.write({row.x, row.y}, prompt, accented);
  const int end = canvas.write({start, row.y}, fit_end(draft, row.right() - start - 1));
  canvas.caret = {end, row.y};
}

void draw_pixels(Canvas& canvas, Rect area, Style style, const std::function<bool(int, int)>& lit) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  for (int row = 0; row < area.height; ++row) {
    std::string line;
    for (int x = 0; x < area.width; ++x) {
      line += blocks[(lit(x, 2 * row) ? 1 : 0) + (lit(x, 2 * row + 1) ? 2 : 0)];
    }
    canvas.write({area.x, area.y + row}, line, style);
  }
}

}  // namespace tictactoe::client
