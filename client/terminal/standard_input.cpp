#include "client/terminal/standard_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/base/take_front.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {

namespace {

short poll_input() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  poll(&input, 1, 0);
  return input.revents;
}

}  // namespace

std::optional<std::string> read_ready_input() {
  if (poll_input() == 0) return "";
  std::array<char, 4096> buffer{};
  const auto size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size > 0) return std::string(buffer.data(), size);
  if (size < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  return std::nullopt;
}

bool terminal_is_gone() { return (poll_input() & POLLHUP) != 0; }

std::optional<StandardInput::Line> StandardInput::next_line() {
  if (lines_.empty() && !at_end_) read_if_ready();
  return take_front(lines_);
}

void StandardInput::read_if_ready() {
  const auto bytes = read_ready_input();
  for (const char byte : bytes.value_or("")) push(byte);
  at_end_ = !bytes;
  if (at_end_ && !splitter_.at_line_start()) push('\n');
}

void StandardInput::push(char byte) {
  const bool was_too_long = splitter_.too_long();
  if (const auto text = splitter_.push(byte)) lines_.emplace_back(trim(with_plain_spaces(*text)));
  if (splitter_.too_long() && !was_too_long) {
    lines_.emplace_back(std::unexpect,
                        fmt::format("A line can have at most {} bytes.", max_line_bytes));
  }
}

}  // namespace tictactoe::client
