#pragma once

#include <vector>

#include "server/core/base/limits.hpp"

namespace tictactoe::server {

/// Limits how many messages fall into any stretch of `chat_window`.
class ChatAllowance {
 public:
  /// False if one more message now would be too many.
  bool spend(Time now) {
    std::erase_if(recent_, [now](Time sent) { return now - sent >= chat_window; });
    if (recent_.size() == max_chats_per_window) return false;
    recent_.push_back(now);
    return true;
  }

 private:
  std::vector<Time> recent_;
};

}  // namespace tictactoe::server
