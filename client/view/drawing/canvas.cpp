#include "client/view/drawing/canvas.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "client/view/drawing/text_layout.hpp"

namespace tictactoe::client {
namespace {

bool contains(Rect area, Point point) {
  return point.x >= area.x && point.x < area.right() && point.y >= area.y &&
         point.y < area.bottom();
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
  constexpr std::array<std::pair<std::string_view, const char*>, 10> stand_ins{{
      {"─", "-"},
      {"━", "="},
      {"│┃", "|"},
      {"╭╮╰╯├┤┬┴┼┏┓┗┛", "+"},
      {"█", "#"},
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

}  // namespace tictactoe::client
