#pragma once

#include <cstdint>

namespace tictactoe::server {

/// Dismissed clients keep their socket for a moment, but no more of them than this.
inline constexpr int max_closing_sockets = 1024;

/// Raises this process's descriptor limit as far as `connections` need and the system allows.
/// Returns how many of them fit.
std::int64_t make_room_for_connections(std::int64_t connections);

}  // namespace tictactoe::server
