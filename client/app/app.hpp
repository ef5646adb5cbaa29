#pragma once

#include "client/net/event_loop.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::client {

/// Runs the whole program. Throws Failure or UsageError, by which time the terminal is as it was.
void run(EventLoop& loop, Arguments arguments);

}  // namespace tictactoe::client
