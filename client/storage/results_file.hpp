#pragma once

#include <string>

#include "client/core/tournament/table.hpp"

// A tournament's table as a CSV file. All of this throws Failure, with the path and the cause.

namespace tictactoe::client {

/// This leaves the file as it is, or missing.
void check_writable(const std::string& path);

/// If this fails, the file keeps what it had.
void write_results(const std::string& path, const Table& table);

/// Writes them to a new file in the current folder, whose name says if they are partial. Gives that
/// name.
std::string download_results(const Table& table);

}  // namespace tictactoe::client
