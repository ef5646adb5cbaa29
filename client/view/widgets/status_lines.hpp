#pragma once

#include <vector>

#include "client/view/drawing/frame.hpp"
#include "client/view/scene.hpp"

// What the screen of a room says in words.

namespace tictactoe::client {

/// Such as "room den · 30s a move".
std::string facts_of(const KnownRoom& room);

/// The game's name on the left, and those facts on the right.
void draw_header(Canvas& canvas, Rect row, const KnownRoom& room);

/// Empty while the connection works.
std::string link_trouble(const Scene& scene);

/// The server's status, whatever else the player should know now, and the line that is being typed.
/// Returns the rows that are left between them.
Rect draw_status(Canvas& canvas, Rect area, const Scene& scene);

std::vector<KeyHint> key_hints(const Scene& scene);

}  // namespace tictactoe::client
