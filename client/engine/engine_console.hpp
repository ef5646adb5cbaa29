#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/net/event_loop.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// A Gomocup engine in the player's place. It reads no input, and prints the game as plain mode
/// does. It returns when the engine has loaded, for the board if one was named. Throws Failure if
/// the engine fails before that, and Cancelled on Ctrl-C.
std::unique_ptr<Console> make_engine_console(EventLoop& loop, const std::string& program,
                                             std::optional<Rules> board);

}  // namespace tictactoe::client
