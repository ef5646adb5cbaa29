#include "benchmarks/system/system.hpp"

#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace tictactoe::benchmark {

Descriptor::~Descriptor() { close(number_); }

Poller::Poller() : epoll_{checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")} {}

void Poller::watch(int descriptor, epoll_event event) {
  checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event), "epoll_ctl");
}

std::span<const epoll_event> Poller::wait(Milliseconds limit) {
  // A profiler that attaches interrupts the wait.
  const auto count =
      TEMP_FAILURE_RETRY(epoll_wait(epoll_.get(), events_.data(), static_cast<int>(events_.size()),
                                    static_cast<int>(limit.count())));
  return std::span{events_}.first(checked(count, "epoll_wait"));
}

sockaddr_in loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int open_socket() {
  const int opened = checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket");
  const int on = 1;
  checked(setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "setsockopt");
  return opened;
}

void send_all(int socket, std::string_view bytes) {
  checked(send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL), "send");
}

}  // namespace tictactoe::benchmark
