#pragma once

#include <memory>

#include "client/net/event_loop.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// Nothing if the terminal cannot do it. However the console ends, it gives the terminal back as
/// it was, and prints the last result so that it stays visible.
std::unique_ptr<Console> make_full_screen_console(EventLoop& loop);

}  // namespace tictactoe::client
