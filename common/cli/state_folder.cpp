#include "common/cli/state_folder.hpp"

#include <cstdlib>

namespace tictactoe {

namespace fs = std::filesystem;

fs::path state_path(const char* name) {
  const auto variable = [](const char* called) {
    const char* value = std::getenv(called);
    return fs::path{value ? value : ""};
  };
  const fs::path chosen = variable("XDG_STATE_HOME");
  const fs::path state = chosen.is_absolute() ? chosen : variable("HOME") / ".local/state";
  return state.is_absolute() ? state / "tictactoe" / name : fs::path{};
}

void make_folder_for(const fs::path& path) {
  std::error_code failed;
  fs::create_directories(path.parent_path(), failed);
  fs::permissions(path.parent_path(), fs::perms::owner_all, failed);
}

}  // namespace tictactoe
