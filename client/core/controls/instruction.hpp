#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/controls/input.hpp"
#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// Acts now on a line that was typed in plain mode, or has the session refuse it.
void execute(std::string_view line, Session& session);

/// Acts on a line that was typed in a review.
std::optional<ReviewExit> execute(std::string_view line, Review& review);

/// Plays lines from a pipe or a file, each when its moment has come. Holds one line at a time.
class Script {
 public:
  bool wants_line() const { return !next_ && !ended_; }
  void add_line(std::string_view line);
  void end() { ended_ = true; }

  /// Call this after each line, at the end, and whenever the session has been updated.
  void advance(Session& session);

 private:
  std::optional<std::string> next_;
  bool empty_ = true;
  bool ended_ = false;
};

}  // namespace tictactoe::client
