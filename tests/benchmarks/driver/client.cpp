#include "benchmarks/driver/client.hpp"

#include <sys/socket.h>

#include <array>
#include <stdexcept>
#include <utility>

namespace tictactoe::benchmark {
namespace {

void set_option(int socket, int option, const auto& value) {
  checked(setsockopt(socket, SOL_SOCKET, option, &value, sizeof value), "setsockopt");
}

}  // namespace

Client::Client(std::uint16_t port) : socket_{open_socket()} {
  set_option(socket(), SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
  set_option(socket(), SO_RCVTIMEO, timeval{.tv_sec = patience.count()});
  const sockaddr_in address = loopback(port);
  checked(connect(socket(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
          "connect");
}

void Client::stop_sending() const { shutdown(socket(), SHUT_WR); }

void Client::receive() {
  static std::array<char, 4096> bytes;
  const auto size = checked(recv(socket(), bytes.data(), bytes.size(), 0), "recv");
  if (size == 0) throw std::runtime_error{"The server closed a connection."};
  inbox_.erase(0, std::exchange(taken_, 0)).append(bytes.data(), size);
}

std::optional<std::string_view> Client::take_line() {
  constexpr std::string_view line_end = "\r\n";
  const auto rest = std::string_view{inbox_}.substr(taken_);
  const auto length = rest.find(line_end);
  if (length == std::string_view::npos) return std::nullopt;
  taken_ += length + line_end.size();
  return rest.substr(0, length);
}

void Client::wait_for(std::string_view text) {
  while (inbox_.find(text, taken_) == std::string::npos) receive();
  taken_ = inbox_.find(text, taken_) + text.size();
}

std::string_view Client::wait_for_line() {
  while (true) {
    if (const auto line = take_line()) return *line;
    receive();
  }
}

}  // namespace tictactoe::benchmark
