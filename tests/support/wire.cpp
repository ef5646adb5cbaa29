#include "tests/support/wire.hpp"

#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace tictactoe::test {
namespace {

[[noreturn]] void fail(const char* what) {
  throw std::system_error{errno, std::generic_category(), what};
}

}  // namespace

Wire::Wire(Wire&& other) noexcept
    : descriptor_{std::exchange(other.descriptor_, -1)}, unread_{std::move(other.unread_)} {}

Wire& Wire::operator=(Wire&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(unread_, other.unread_);
  return *this;
}

Wire Wire::to_port(std::uint16_t port) {
  addrinfo* found = nullptr;
  if (getaddrinfo("127.0.0.1", std::to_string(port).c_str(), nullptr, &found) != 0) {
    fail("getaddrinfo");
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner{found, freeaddrinfo};
  Wire wire{socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  if (connect(wire.descriptor_, found->ai_addr, found->ai_addrlen) != 0) fail("connect");
  return wire;
}

void Wire::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto size = ::write(descriptor_, bytes.data(), bytes.size());
    if (size < 0) fail("write");
    bytes.remove_prefix(size);
  }
}

std::string Wire::read_until(std::string_view text) {
  while (!unread_.contains(text)) {
    if (!read_more()) throw std::runtime_error{"No '" + std::string{text} + "' in: " + unread_};
  }
  const auto size = unread_.find(text) + text.size();
  auto read = unread_.substr(0, size);
  unread_.erase(0, size);
  return read;
}

std::string Wire::read_to_end() {
  while (read_more()) {
  }
  return std::exchange(unread_, {});
}

void Wire::close_sending() const { shutdown(descriptor_, SHUT_WR); }

void Wire::reset() {
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  setsockopt(descriptor_, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  close();
}

void Wire::close() {
  if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
}

bool Wire::read_more() {
  pollfd readable{.fd = descriptor_, .events = POLLIN};
  if (poll(&readable, 1, 30'000) != 1) throw std::runtime_error{"Nothing came after: " + unread_};
  std::array<char, 65536> buffer{};
  const auto size = read(descriptor_, buffer.data(), buffer.size());
  if (size < 0 && errno != EIO) fail("read");  // EIO is how a pseudo-terminal ends
  if (size > 0) unread_.append(buffer.data(), size);
  return size > 0;
}

}  // namespace tictactoe::test
