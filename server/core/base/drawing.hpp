#pragma once

#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::server {

/// The board in INFO lines, for a person at nc or telnet.
std::vector<message::Info> drawing(const message::State& state, Rules board);

}  // namespace tictactoe::server
