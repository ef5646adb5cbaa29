#pragma once

#include "client/view/drawing/canvas.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::client {

/// As much of the invitation as fits, centred: the command first, the page's QR code last.
/// Returns the rows that it took.
Rect draw_invitation(Canvas& canvas, Rect room, const Invitation& invitation);

}  // namespace tictactoe::client
