#pragma once

#include <string_view>

#include "server/core/game_listeners/listeners.hpp"

// A player's life: arriving, dropping, coming back and going.

namespace tictactoe::server {

/// Makes the connection a player's, or renames the one whose it is.
void set_name(Context& context, Connection& connection, const Name& name);

/// The player's connection, from this address, has ended without QUIT.
void drop(Context& context, Player& player, const std::string& address);

Outcome resume(Context& context, Connection& connection, std::string_view token);

/// Takes the player out of any room and tournament, and forgets them.
void depart(Context& context, Player& player);

}  // namespace tictactoe::server
