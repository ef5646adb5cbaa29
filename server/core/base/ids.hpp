#pragma once

#include <cstdint>

// Connections, players, rooms and tournaments know each other only by these. Each kind rises, and
// is not reused.

namespace tictactoe::server {

enum class ConnectionId : std::uint64_t {};
enum class PlayerId : std::uint64_t {};
enum class RoomId : std::uint64_t {};
enum class TournamentId : std::uint32_t {};

}  // namespace tictactoe::server
