#pragma once

#include <string>

#include "client/core/tournament/table.hpp"

// These write the file of --csv. Both throw Failure, with the path and the cause.

namespace tictactoe::client {

/// Leaves the file as it is, or missing.
void check_writable(const std::string& path);

void write_results(const std::string& path, const Table& table);

}  // namespace tictactoe::client
