#include "client/terminal/standard_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string_view>

#include <fmt/core.h>

#include "common/base/take_front.hpp"

namespace tictactoe::client {

std::optional<StandardInput::Line> StandardInput::next_line() {
  if (lines_.empty() && !at_end_) read_if_ready();
  return take_front(lines_);
}

void StandardInput::read_if_ready() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  if (poll(&input, 1, 0) <= 0) return;

  std::array<char, 4096> buffer{};
  const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size > 0) {
    for (const char byte : std::string_view(buffer.data(), size)) push(byte);
  } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
    at_end_ = true;
    if (!splitter_.at_line_start()) push('\n');
  }
}

void StandardInput::push(char byte) {
  const bool was_too_long = splitter_.too_long();
  if (auto text = splitter_.push(byte)) lines_.emplace_back(std::move(*text));
  if (splitter_.too_long() && !was_too_long) {
    lines_.emplace_back(std::unexpect,
                        fmt::format("A line can have at most {} bytes.", max_line_bytes));
  }
}

}  // namespace tictactoe::client
