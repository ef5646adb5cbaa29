#pragma once

#include <filesystem>
#include <string>

namespace tictactoe::client {

/// A file or folder of this user's, in tictactoe/ under $XDG_STATE_HOME. Empty without a home.
std::filesystem::path state_path(const char* name);

/// Where a host keeps games unless told otherwise.
inline std::string host_file() { return state_path("host.db"); }

/// Makes its folder, private. Whoever then writes there learns of a failure.
void make_folder_for(const std::filesystem::path& path);

/// What was typed the last time, to be suggested the next. It is empty if nothing is known.
std::string recall(const char* what);
void remember(const char* what, const std::string& line);

}  // namespace tictactoe::client
