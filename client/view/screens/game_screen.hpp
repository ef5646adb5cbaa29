#pragma once

#include "client/view/drawing/canvas.hpp"
#include "client/view/scene.hpp"

namespace tictactoe::client {

Canvas game_screen(const Scene& scene, Size size);

/// When a countdown on that screen next changes, if nothing else happens.
Time next_redraw(const Scene& scene);

}  // namespace tictactoe::client
