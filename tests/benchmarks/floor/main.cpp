// The floor: the least that a server can do and still send what ours sends.
// A move costs it one recv, a send for each member of the room, and a share of one epoll_wait.

#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include <fmt/format.h>

#include "benchmarks/system/system.hpp"
#include "common/cli/program.hpp"
#include "referee.hpp"

namespace tictactoe::benchmark {
namespace {

std::uint16_t listen_on_free_port(int listener) {
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  checked(bind(listener, reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(listen(listener, SOMAXCONN), "listen");
  checked(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  return ntohs(address.sin_port);
}

void accept_from(int listener, Poller& poller, Referee& referee) {
  const int socket = checked(accept(listener, nullptr, nullptr), "accept");
  // One read takes all that the driver sends at a time, so the kernel need not look again.
  poller.watch(socket, {.events = EPOLLIN | EPOLLET, .data = {.fd = socket}});
  referee.greet(socket);
}

void read_from(int socket, Referee& referee) {
  static std::array<char, 1024> inbox;
  const auto size = recv(socket, inbox.data(), inbox.size(), 0);
  if (size > 0) {
    referee.receive(socket, {inbox.data(), static_cast<std::size_t>(size)});
  } else {
    close(socket);
  }
}

[[noreturn]] void serve(Arguments) {
  const Descriptor listener{open_socket()};
  print_now(fmt::format("Listening on port {}\n", listen_on_free_port(listener.get())));

  Referee referee;
  Poller poller;
  poller.watch(listener.get(), {.events = EPOLLIN, .data = {.fd = listener.get()}});
  while (true) {
    for (const epoll_event& event : poller.wait(Poller::forever)) {
      if (event.data.fd == listener.get()) {
        accept_from(listener.get(), poller, referee);
      } else {
        read_from(event.data.fd, referee);
      }
    }
  }
}

}  // namespace
}  // namespace tictactoe::benchmark

int main(int argc, char** argv) {
  return tictactoe::run_program("benchmark-floor", argc, argv, tictactoe::benchmark::serve);
}
