#pragma once

#include <vector>

#include "client/view/drawing/frame.hpp"
#include "client/view/scene.hpp"

// What the screen of a room says in words.

namespace tictactoe::client {

/// The server's status, then whatever else the player should know now, the most urgent first.
std::vector<StyledLine> status_lines(const Scene& scene, int width);

/// The latest lines that fit. The style is that of the speaker's mark, with which a message starts.
std::vector<StyledLine> chat_lines(const KnownRoom& room, Size size);

std::vector<KeyHint> key_hints(const Scene& scene);

}  // namespace tictactoe::client
