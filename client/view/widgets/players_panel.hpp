#pragma once

#include "client/view/drawing/canvas.hpp"
#include "client/view/scene.hpp"

// Who plays: names, marks, the score, the clock, and who is away. There must be a game.

namespace tictactoe::client {

/// A block for each player, for a tall and narrow area.
void draw_players_panel(Canvas& canvas, Rect area, const Scene& scene);

/// A row for each player.
void draw_player_rows(Canvas& canvas, Rect area, const Scene& scene);

}  // namespace tictactoe::client
