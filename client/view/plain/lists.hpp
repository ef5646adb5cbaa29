#pragma once

#include <string>
#include <vector>

#include "common/protocol/message.hpp"

// What --list and --history print, from the lines of the server's answer.

namespace tictactoe::client {

std::string room_list(const std::vector<Message>& answer);
std::string game_list(const std::vector<Message>& answer);

}  // namespace tictactoe::client
