#pragma once

#include "server/core/game_listeners/listeners.hpp"

// The questions about past games.

namespace tictactoe::server {

void list_games(Context& context, Connection& sender, const command::History& history);
Outcome replay(Context& context, Connection& sender, const command::Replay& replay);
void list_tallies(Context& context, Connection& sender, const RecordedName& name);
void tell_tally(Context& context, Connection& sender, const Match& match);

}  // namespace tictactoe::server
