#pragma once

#include "server/core/context/context.hpp"

namespace tictactoe::server {

/// Brings back the rooms and tournaments that the store has kept, with all of their people away.
void take_up(Context& context, const Kept& kept);

}  // namespace tictactoe::server
