#pragma once

#include "server/core/context/tables.hpp"
#include "server/core/game_listeners/listeners.hpp"

// Opening, entering, starting and leaving a tournament. The director does the rest.

namespace tictactoe::server {

// For a player in the lobby.
Outcome organise(Context& context, Player& player, const command::Organise& organise);
Outcome enter(Context& context, Player& player, const command::Enter& enter);

Outcome start(Context& context, Connection& sender, const TournamentName& name);
Outcome cancel(Context& context, Connection& sender, const TournamentName& name);
Outcome show_table(Context& context, Connection& sender, const TournamentName& name,
                   Detail detail = Detail::standings);
void list_tournaments(Context& context, Connection& sender);

/// For an entrant who is in no room.
void withdraw_entrant(Context& context, Player& player);
void withdraw_organiser(Context& context, Player& player);

}  // namespace tictactoe::server
