#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/protocol/limits.hpp"
#include "common/protocol/line_splitter.hpp"

namespace tictactoe::server {

/// Turns a client's bytes into lines, also when that client is telnet (RFC 854).
class LineReader {
 public:
  /// The line that this byte completes. Never an empty one.
  std::optional<std::string> push(char byte);

  /// The last line, if the input ended inside one.
  std::optional<std::string> finish() { return push_data('\n'); }

  bool too_long() const { return splitter_.too_long(); }

 private:
  enum class Expecting : std::uint8_t { data, command, option, subnegotiation, its_end };

  std::optional<std::string> push_data(char byte);
  std::optional<std::string> push_command(char byte);

  LineSplitter splitter_{max_line_bytes};
  Expecting expecting_ = Expecting::data;
};

}  // namespace tictactoe::server
