#pragma once

#include <memory>

#include "client/net/event_loop.hpp"
#include "client/terminal/console.hpp"

// Line by line, with no cursor movement.

namespace tictactoe::client {

/// For a person: each line acts at once, or is refused.
std::unique_ptr<Console> make_typed_console(EventLoop& loop);

/// For a pipe or a file: each line waits for its moment.
std::unique_ptr<Console> make_script_console(EventLoop& loop);

}  // namespace tictactoe::client
