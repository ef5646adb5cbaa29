#pragma once

#include <fstream>
#include <string>

#include "common/cli/state_folder.hpp"

// What the client keeps in the user's state folder, beside the seats.

namespace tictactoe::client {

inline std::string default_data_file() { return state_path("host.db"); }

/// Gives what was typed the last time, to be suggested again. It is empty if nothing is known.
inline std::string load_choice(const char* what) {
  std::string line;
  std::getline(std::ifstream{state_path(what)}, line);
  return line;
}

inline void save_choice(const char* what, const std::string& line) {
  make_folder_for(state_path(what));
  std::ofstream{state_path(what)} << line << '\n';
}

}  // namespace tictactoe::client
