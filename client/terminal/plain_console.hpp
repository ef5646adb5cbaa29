#pragma once

#include <memory>

#include "client/net/event_loop.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// Line by line, with no cursor movement. The lines are a person's, or else a script's.
std::unique_ptr<Console> make_plain_console(EventLoop& loop, bool with_person);

}  // namespace tictactoe::client
