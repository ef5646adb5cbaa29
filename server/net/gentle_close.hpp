#pragma once

#include <string>

#include "common/base/time.hpp"
#include "server/net/socket.hpp"

namespace tictactoe::server {

/// How long a client gets to take its last bytes.
inline constexpr Seconds closing_time{3};

/// Cancels the socket's operations, sends `last_bytes`, and closes within `closing_time`.
/// Closing with input unread would send a reset, which can destroy those bytes on their way.
/// So input is read and thrown away until the client closes too.
void close_gently(Socket socket, std::string last_bytes);

}  // namespace tictactoe::server
