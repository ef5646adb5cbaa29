#pragma once

#include "server/core/base/shell.hpp"
#include "server/store/database.hpp"

// The format of the data file, and how the older one is brought up to it.

namespace tictactoe::server {

inline constexpr std::int64_t current_format = 2;

/// 0 for a database that is empty. Throws StoreError unless it is that, or ours in a format that
/// this release knows.
std::int64_t format_of(Database& database);

/// Makes the tables, or converts those of format 1, in one transaction. Rows that make no sense are
/// left out, and named in the log.
void migrate(Database& database, const Log& log);

/// The SQL that notes the current format. After a migration, it is a write that changes nothing.
std::string format_stamp();

}  // namespace tictactoe::server
