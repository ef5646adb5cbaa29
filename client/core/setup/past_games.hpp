#pragma once

#include <cstdint>
#include <vector>

#include "client/core/setup/dialog.hpp"

// These look at finished games. Each throws Failure if the server does not answer, or refuses.

namespace tictactoe::client {

struct GameList {
  std::vector<message::PastGame> games;  // newest first
  bool may_have_more = true;
};

/// Fetches as many games as a script is given.
GameList fetch_games(Prompter& prompter, const ServerLocation& server,
                     const command::History& wanted);

Replay fetch_replay(Prompter& prompter, const ServerLocation& server, std::int64_t id);

/// Offers the list, and shows what a person picks, until they back out.
void browse_games(Prompter& prompter, const ServerLocation& server, command::History wanted);

}  // namespace tictactoe::client
