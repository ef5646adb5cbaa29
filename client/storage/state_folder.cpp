#include "client/storage/state_folder.hpp"

#include <fstream>

namespace tictactoe::client {

std::string recall(const char* what) {
  std::string line;
  std::getline(std::ifstream{state_path(what)}, line);
  return line;
}

void remember(const char* what, const std::string& line) {
  make_folder_for(state_path(what));
  std::ofstream{state_path(what)} << line << '\n';
}

}  // namespace tictactoe::client
