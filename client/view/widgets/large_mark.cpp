#include "client/view/widgets/large_mark.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/drawing/frame.hpp"

namespace tictactoe::client {
namespace {

/// Whether a point is part of a mark that is `side` wide and centred on the origin.
bool is_on_mark(Mark mark, int side, double x, double y) {
  const double half = side / 2.0;
  const double stroke = std::max(1.0, side / 5.0);
  if (std::max(std::abs(x), std::abs(y)) > half) return false;
  if (mark == Mark::x) return std::abs(std::abs(x) - std::abs(y)) < stroke * 0.7;
  const double radius = std::hypot(x, y);
  return radius <= half && radius > half - stroke;
}

}  // namespace

void draw_large_mark(Canvas& canvas, Rect area, Mark mark, Style style) {
  const int side = 2 * (area.height - 1 - area.height / 6);
  draw_pixels(canvas, area, style, [&](int x, int y) {
    return is_on_mark(mark, side, x + 0.5 - area.width / 2.0, y + 0.5 - area.height);
  });
}

}  // namespace tictactoe::client
