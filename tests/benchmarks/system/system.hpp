#pragma once

#include <netinet/in.h>
#include <sys/epoll.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <span>
#include <string_view>
#include <system_error>

#include "common/base/time.hpp"

// The bare system calls that the floor and the driver share.

namespace tictactoe::benchmark {

/// Passes on what a system call returned, unless it failed.
template <class Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error{errno, std::generic_category(), call};
  return result;
}

/// Closes a file descriptor at the end of its life.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_{number} {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_;
};

class Poller {
 public:
  static constexpr Milliseconds forever{-1};

  Poller();

  /// Lasts until the descriptor is closed.
  void watch(int descriptor, epoll_event event);

  /// Empty when the time has run out. Valid until the next wait.
  std::span<const epoll_event> wait(Milliseconds limit);

 private:
  Descriptor epoll_;
  std::array<epoll_event, 128> events_{};  // as many as Asio takes at once
};

sockaddr_in loopback(std::uint16_t port);

/// A blocking TCP socket that sends each write at once.
int open_socket();

void send_all(int socket, std::string_view bytes);

}  // namespace tictactoe::benchmark
