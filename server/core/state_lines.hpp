#pragma once

#include <string>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::server {

/// One STATE, formatted once however many receive it.
class StateLines {
 public:
  explicit StateLines(message::State state);

  const std::string& state() const { return state_; }

  /// The INFO lines that draw the grid, for those who sent BOARD.
  const std::vector<std::string>& drawing() const;

 private:
  Grid grid_;
  std::string state_;
  mutable std::vector<std::string> drawing_;  // made when first asked for
};

}  // namespace tictactoe::server
