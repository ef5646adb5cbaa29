#pragma once

#include <cstdint>

namespace tictactoe::server {

/// Raises this process's descriptor limit as far as `connections` need and the system allows.
/// Returns how many of them fit.
std::int64_t make_room_for_connections(std::int64_t connections);

}  // namespace tictactoe::server
