#include "client/view/drawing/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"

namespace tictactoe::client {
namespace {

bool contains(Rect area, Point point) {
  return point.x >= area.x && point.x < area.right() && point.y >= area.y &&
         point.y < area.bottom();
}

int width_with_gaps(const std::vector<KeyHint>& hints, int gap) {
  int width = -gap;
  for (const auto& hint : hints) width += width_of(hint.key) + 1 + width_of(hint.action) + gap;
  return width;
}

void draw_choice(Canvas& canvas, Rect row, const Choice& choice, std::string_view key,
                 bool chosen) {
  constexpr Style highlight{.ink = Ink::accent, .bold = true, .reverse = true};
  if (chosen) canvas.fill(row, highlight);
  const int x = canvas.write({row.x, row.y}, fmt::format("{} {}", chosen ? "▸" : " ", key),
                             chosen ? highlight : accented);
  canvas.write({x, row.y}, fit(choice.label, row.right() - x), chosen ? highlight : Style{});
  if (has_room_for_detail(choice, row.width)) {
    canvas.write({row.right() - 1 - width_of(choice.detail), row.y}, choice.detail,
                 chosen ? highlight : faint);
  }
}

}  // namespace

Canvas::Canvas(Size size)
    : size_{size}, cells_(static_cast<std::size_t>(size.width) * size.height) {}

int Canvas::write(Point start, std::string_view text, Style style) {
  auto [x, y] = start;
  for (auto& [glyph, width] : glyphs_of(text)) {
    if (contains(bounds(), {x, y}) && x + width <= size_.width) {
      cells_[y * size_.width + x] = {std::move(glyph), style};
      if (width > 1) cells_[y * size_.width + x + 1] = {"", style};
    }
    x += width;
  }
  return x;
}

void Canvas::write_centred(Rect area, const std::vector<StyledLine>& lines) {
  for (int row = 0; row < area.height && row < std::ssize(lines); ++row) {
    const auto& [text, style] = lines[row];
    write({area.x + (area.width - width_of(text)) / 2, area.y + row}, text, style);
  }
}

void Canvas::fill(Rect area, Style style) {
  for (int y = area.y; y < area.bottom(); ++y) write({area.x, y}, pad("", area.width), style);
}

void Canvas::paste(Point start, const Canvas& source, Rect part) {
  const Point shift{start.x - part.x, start.y - part.y};
  for (int y = part.y; y < part.bottom(); ++y) {
    for (int x = part.x; x < part.right(); ++x) {
      const auto& [glyph, style] = source.at({x, y});
      write({x + shift.x, y + shift.y}, glyph, style);
    }
  }
  for (const auto& [area, click] : source.targets_) {
    const Rect shown = area.within(part);
    add_target({shown.x + shift.x, shown.y + shift.y, shown.width, shown.height}, click);
  }
}

std::optional<Input> Canvas::target_at(Point point) const {
  for (const auto& [area, click] : targets_) {
    if (contains(area, point)) return click;
  }
  return std::nullopt;
}

void add_wrapped(std::vector<StyledLine>& lines, std::string_view text, Style style, int width) {
  for (auto& line : wrap(text, width)) lines.push_back({std::move(line), style});
}

std::string in_ascii(const std::string& glyph, Style style) {
  constexpr std::array<std::pair<std::string_view, const char*>, 12> stand_ins{{
      {"─", "-"},
      {"━", "="},
      {"│┃", "|"},
      {"╭╮╰╯├┤┬┴┼┏┓┗┛", "+"},
      {"▅▆▇█", "#"},
      {"▁▂▃", "_"},
      {"▴", "^"},
      {"▀", "\""},
      {"▄", "."},
      {"▸", ">"},
      {"◂", "<"},
      {"·…", "."},
  }};
  const bool in_qr_code = style.ink == Ink::white_on_black;  // Letters cannot be scanned.
  if (glyph.size() < 2 || in_qr_code) return glyph;
  for (const auto& [drawn, stand_in] : stand_ins) {
    if (drawn.contains(glyph)) return stand_in;
  }
  return glyph;
}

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
  while (width_with_gaps(hints, gap) > width)
    hints.erase(std::ranges::max_element(hints, {}, &KeyHint::spare));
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

void draw_bar(Canvas& canvas, Rect area, double share, Style style) {
  constexpr std::array blocks{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  // The lowest block stands for none, as a blank would be a value that is missing.
  int eighths = std::max(1, static_cast<int>(std::lround(share * 8 * area.height)));
  for (int y = area.bottom() - 1; y >= area.y && eighths > 0; --y, eighths -= 8) {
    for (int x = area.x; x < area.right(); ++x)
      canvas.write({x, y}, blocks[std::min(eighths, 8) - 1], style);
  }
}

bool has_room_for_detail(const Choice& choice, int row_width) {
  constexpr int key_and_gaps = 7;
  return row_width > 50 &&
         width_of(choice.label) + width_of(choice.detail) + key_and_gaps <= row_width;
}

void draw_choices(Canvas& canvas, Rect area, const std::vector<Choice>& choices,
                  std::size_t selected, Numbers numbers) {
  const int count = static_cast<int>(choices.size());
  const int first =
      std::clamp(static_cast<int>(selected) - area.height / 2, 0, count - area.height);
  for (int line = 0; line < area.height; ++line) {
    const std::size_t index = first + line;
    const Rect row{area.x, area.y + line, area.width, 1};
    const auto key = index < 9 || count == 10 ? fmt::format("{} ", (index + 1) % 10) : "  ";
    draw_choice(canvas, row, choices[index], numbers == Numbers::shown ? key : "",
                index == selected);
    canvas.add_target(row, RowClick{index});
  }
  if (count > area.height) {
    const auto position = fmt::format(" {} of {} ", selected + 1, count);
    canvas.write({area.right() - width_of(position), area.bottom()}, position, faint);
  }
}

}  // namespace tictactoe::client
