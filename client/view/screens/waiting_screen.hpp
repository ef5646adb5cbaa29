#pragma once

#include "client/view/drawing/canvas.hpp"
#include "client/view/scene.hpp"

namespace tictactoe::client {

/// A room without a game: how an opponent gets here, and who else waits.
void draw_waiting(Canvas& canvas, const Scene& scene);

}  // namespace tictactoe::client
