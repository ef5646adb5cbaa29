#pragma once

#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

/// In block characters, centred in `area`, which must be three rows high or more.
void draw_large_mark(Canvas& canvas, Rect area, Mark mark, Style style);

}  // namespace tictactoe::client
