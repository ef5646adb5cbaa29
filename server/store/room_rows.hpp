#pragma once

#include "server/core/keeping/records.hpp"
#include "server/store/sql.hpp"

namespace tictactoe::server {

void write_room(Sql& sql, const RoomRecord& room);

/// Oldest first. Each is sound in itself, with legal moves.
std::vector<RoomRecord> select_rooms(Sql& sql);

}  // namespace tictactoe::server
