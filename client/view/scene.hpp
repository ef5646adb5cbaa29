#pragma once

#include "client/core/controls/game_controls.hpp"
#include "client/core/session/session.hpp"
#include "client/view/drawing/canvas.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::client {

/// All that the screen of a room is drawn from.
struct Scene {
  const Session& session;
  const GameControls& controls;
  const Invitation& invitation;
  Time now;
  Point& scroll;  // how far a board that does not fit has moved, kept from one drawing to the next
  const KnownRoom& room = session.room();

  std::int64_t seconds_to(Time deadline) const { return time_left<Seconds>(deadline, now).count(); }
};

}  // namespace tictactoe::client
