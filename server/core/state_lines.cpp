#include "server/core/state_lines.hpp"

#include <utility>

#include "server/core/wording.hpp"

namespace tictactoe::server {

StateLines::StateLines(message::State state)
    : grid_{state.cells}, state_{to_line(std::move(state))} {}

const std::vector<std::string>& StateLines::drawing() const {
  if (drawing_.empty()) {
    for (const auto& row : wording::drawing(grid_)) drawing_.push_back(to_line(row));
  }
  return drawing_;
}

}  // namespace tictactoe::server
