#pragma once

#include "client/core/past/replay.hpp"
#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

/// For a replay that is complete.
Canvas replay_screen(const Replay& replay, Point& scroll, Size size);

}  // namespace tictactoe::client
