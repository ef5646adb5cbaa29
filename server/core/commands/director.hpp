#pragma once

#include "server/core/context/context.hpp"

// Runs tournaments: seats the pairs, begins their games, and closes their rooms.

namespace tictactoe::server {

/// Does a turn's worth of what is due in those that are to be directed. Not for the middle of a
/// command, as it closes rooms.
void direct_tournaments(Context& context);

/// Ends it as it stands.
void call_off(Context& context, Tournament& tournament);

}  // namespace tictactoe::server
