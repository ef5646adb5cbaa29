#pragma once

#include "server/net/socket.hpp"
#include "server/net/switchboard.hpp"

namespace tictactoe::server {

/// Speaks the line protocol on an accepted socket, until either side ends it.
void serve_tcp(Socket socket, Arrival arrival, Switchboard& switchboard);

}  // namespace tictactoe::server
