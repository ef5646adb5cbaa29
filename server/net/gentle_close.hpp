#pragma once

#include "server/net/brief_sockets.hpp"
#include "server/net/outbox.hpp"

namespace tictactoe::server {

/// Cancels the socket's operations, sends `last_bytes`, and closes within the limits of `closing`.
/// Closing with input unread would send a reset, which can destroy those bytes on their way.
/// So input is read and thrown away until the client closes too.
void close_gently(Socket socket, Outbox last_bytes, BriefSockets& closing);

}  // namespace tictactoe::server
