#pragma once

#include "client/view/scene.hpp"
#include "client/view/widgets/board_layout.hpp"

namespace tictactoe::client {

/// Draws the scene's board into `area`, which is no larger than the layout. If it is smaller, the
/// board scrolls just enough to show the cursor, and the letters and numbers stay in view.
void draw_board(Canvas& canvas, Rect area, const BoardLayout& layout, const Scene& scene);

}  // namespace tictactoe::client
