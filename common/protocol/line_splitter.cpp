#include "common/protocol/line_splitter.hpp"

#include <string_view>
#include <utility>

#include "common/base/ascii.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe {
namespace {

std::string tidy(std::string_view line) {
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  return std::string{trim(line)};
}

}  // namespace

std::optional<std::string> LineSplitter::push(char byte) {
  const bool after_cr = std::exchange(after_cr_, byte == '\r');
  if (after_cr && (byte == '\n' || byte == '\0')) return std::nullopt;

  if (byte == '\r' || byte == '\n') {
    const std::string line = std::move(line_);  // an idle connection keeps no buffer
    line_.clear();
    if (std::exchange(length_, 0) > max_bytes_) return std::nullopt;
    return tidy(line);
  }
  ++length_;
  if (byte != '\0' && !too_long()) line_ += byte;
  return std::nullopt;
}

}  // namespace tictactoe
