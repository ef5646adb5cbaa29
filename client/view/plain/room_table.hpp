#pragma once

#include <string>

#include "client/core/setup/findings.hpp"

namespace tictactoe::client {

/// What --list prints.
std::string room_table(const RoomList& list);

}  // namespace tictactoe::client
