#pragma once

#include "server/net/core_runner.hpp"
#include "server/net/socket.hpp"

namespace tictactoe::server {

/// Speaks the line protocol on an accepted socket, until either side ends it.
void serve_tcp(Socket socket, std::string address, CoreRunner& runner);

}  // namespace tictactoe::server
