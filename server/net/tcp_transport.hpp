#pragma once

#include "server/net/brief_sockets.hpp"
#include "server/net/core_runner.hpp"

namespace tictactoe::server {

/// Speaks the line protocol on an accepted socket, until either side ends it.
void serve_tcp(Socket socket, std::string address, CoreRunner& runner, BriefSockets& closing);

}  // namespace tictactoe::server
