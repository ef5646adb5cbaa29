#pragma once

#include <string>

#include "common/cli/state_folder.hpp"

namespace tictactoe::client {

/// Where a host keeps games unless told otherwise.
inline std::string host_file() { return state_path("host.db"); }

/// What was typed the last time, to be suggested the next. It is empty if nothing is known.
std::string recall(const char* what);
void remember(const char* what, const std::string& line);

}  // namespace tictactoe::client
