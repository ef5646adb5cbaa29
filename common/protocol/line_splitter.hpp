#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace tictactoe {

/// Turns bytes into lines, however they are split up on the way, in bounded memory.
/// CR, LF and CR LF each end a line. NULs, a leading byte order mark and outer blanks are dropped.
class LineSplitter {
 public:
  explicit LineSplitter(std::size_t max_bytes) : max_bytes_{max_bytes} {}

  /// The line that this byte completes, which may be empty. A line past the limit gives none.
  std::optional<std::string> push(char byte);

  /// True from the byte that passes the limit until that line's end.
  bool too_long() const { return length_ > max_bytes_; }

  bool at_line_start() const { return line_.empty(); }

 private:
  std::string line_;
  std::size_t max_bytes_;
  std::size_t length_ = 0;  // NULs included, so that an endless stream of them meets the limit
  bool after_cr_ = false;
};

}  // namespace tictactoe
