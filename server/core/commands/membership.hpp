#pragma once

#include "server/core/game_listeners/listeners.hpp"

// The ways into a room, for a player in the lobby, and the way out.

namespace tictactoe::server {

Outcome play(Context& context, Player& player, const command::Play& play);
Outcome hotseat(Context& context, Player& player, const command::Hotseat& hotseat);
Outcome watch(Context& context, Player& player, const command::Watch& watch);

Room& open_unnamed(Context& context, const Terms& terms);
void enter_room(Context& context, Player& player, Room& room, Role role);

/// A room ends when anyone who has a seat leaves it.
void leave(Context& context, Player& player);

/// A game that is still running is not recorded. Without a leaver, the match is over.
void close_room(Context& context, Room& room, std::optional<Mark> leaver);

}  // namespace tictactoe::server
