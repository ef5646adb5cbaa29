#pragma once

#include <memory>
#include <string>

#include "client/net/event_loop.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// A Gomocup engine in the player's place. It reads no input, and prints the game as plain mode
/// does. Throws Failure if the program cannot be started.
std::unique_ptr<Console> make_engine_console(EventLoop& loop, const std::string& program);

}  // namespace tictactoe::client
