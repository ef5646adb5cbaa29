#pragma once

#include "client/view/drawing/canvas.hpp"
#include "client/view/scene.hpp"

namespace tictactoe::client {

/// The latest lines that fit. In a room's first game of Ultimate, its rule comes before them.
void draw_chat(Canvas& canvas, Rect area, const KnownRoom& room);

/// The same in a box.
void draw_chat_panel(Canvas& canvas, Rect area, const Scene& scene);

}  // namespace tictactoe::client
