#pragma once

#include <optional>

#include "client/core/game_controls.hpp"
#include "client/core/table.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::client {

/// All that the screen of a room is drawn from.
struct Scene {
  const Table& table;
  const GameControls& controls;
  const Invitation& invitation;
  std::optional<Time> reconnecting_until;
  Time now;

  std::int64_t seconds_to(Time deadline) const { return time_left<Seconds>(deadline, now).count(); }
};

}  // namespace tictactoe::client
