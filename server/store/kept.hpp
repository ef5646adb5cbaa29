#pragma once

#include "server/core/keeping/store.hpp"
#include "server/store/sql.hpp"

namespace tictactoe::server {

/// All that a server starts from. Throws SqlError unless its parts fit together.
Kept select_kept(Sql& sql);

}  // namespace tictactoe::server
