#pragma once

#include <expected>

#include "server/core/context/context.hpp"

namespace tictactoe::server {

/// A command either takes effect, or is refused and changes nothing.
using Outcome = std::expected<void, message::Error>;

Outcome refuse(ErrorCode code);

/// Gives an action to the room's match, and hands each event on to every listener.
/// Nothing else changes a match.
Outcome act(Context& context, Room& room, const match::Action& action);

}  // namespace tictactoe::server
