#pragma once

#include "client/core/past/results.hpp"
#include "client/core/setup/prompter.hpp"

// Looking at finished games. Each of these throws Failure if the venue does not answer.

namespace tictactoe::client {

/// As many as a script is given.
GameList fetch_games(Prompter& prompter, const Venue& venue, const command::History& wanted);

/// With all of its positions.
Replay fetch_replay(Prompter& prompter, const Venue& venue, std::int64_t id);

/// Offers the list, and shows what a person picks, until they back out.
void browse_games(Prompter& prompter, const Venue& venue, command::History wanted);

}  // namespace tictactoe::client
