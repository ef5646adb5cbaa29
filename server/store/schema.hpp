#pragma once

#include "server/store/sql.hpp"

// The format of the data file, and how each older one is brought up to it.

namespace tictactoe::server {

/// Throws SqlError unless the database is ours, in a format that this release knows.
void check_format(Sql& sql);

/// For a database that is new or has passed that check. It always writes, and so shows that it can.
void migrate(Sql& sql);

/// A write that changes nothing, for a database that has been migrated.
void touch(Sql& sql);

}  // namespace tictactoe::server
