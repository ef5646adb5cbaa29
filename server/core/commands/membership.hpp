#pragma once

#include "server/core/game_listeners/listeners.hpp"

// The ways into a room, for a player in the lobby, and the way out.

namespace tictactoe::server {

Outcome play(Context& context, Player& player, const command::Play& play);
Outcome hotseat(Context& context, Player& player, const command::Hotseat& hotseat);
Outcome watch(Context& context, Player& player, const command::Watch& watch);

/// A room ends when anyone who has a seat leaves it.
void leave(Context& context, Player& player);

}  // namespace tictactoe::server
