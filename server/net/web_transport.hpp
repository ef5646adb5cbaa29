#pragma once

#include "server/net/core_runner.hpp"
#include "server/net/socket.hpp"

namespace tictactoe::server {

/// Answers one HTTP request on an accepted socket: with a file of the page, or by speaking the
/// line protocol over a WebSocket from then on. All use of Beast is behind this function.
void serve_web(Socket socket, Arrival arrival, CoreRunner& runner);

}  // namespace tictactoe::server
