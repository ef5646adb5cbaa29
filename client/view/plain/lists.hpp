#pragma once

#include <string>
#include <vector>

#include "client/core/past/results.hpp"

// What --list and --history print.

namespace tictactoe::client {

std::string room_list(const std::vector<Message>& answer);
std::string game_list(const GameList& list);

}  // namespace tictactoe::client
