#pragma once

#include <filesystem>

namespace tictactoe {

/// A file or folder of this user's, in tictactoe/ under $XDG_STATE_HOME. Empty without a home.
std::filesystem::path state_path(const char* name);

/// Makes its folder, private. Whoever then writes there learns of a failure.
void make_folder_for(const std::filesystem::path& path);

}  // namespace tictactoe
