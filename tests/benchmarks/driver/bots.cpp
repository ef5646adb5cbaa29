#include "benchmarks/driver/bots.hpp"

#include <deque>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks/driver/client.hpp"
#include "common/protocol/cell_names.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::benchmark {
namespace {

struct Bot {
  Bot(std::uint16_t port, int games) : client{port}, games_left{games} {}

  /// Returns how many games have ended.
  int read() {
    const int before = games_left;
    client.receive();
    while (const auto line = client.take_line()) {
      std::visit([this](const auto& message) { this->hear(message); },
                 parse_message(*line).value());
    }
    return before - games_left;
  }

  void hear(const message::Room& entered) { room = entered; }
  static void hear(const message::Error& error) { throw std::runtime_error{error.text}; }
  static void hear(const auto&) {}

  void hear(const message::State& state) {
    if (state.over()) {
      if (--games_left > 0 && !room->tournament) client.send("AGAIN\n");
    } else if (plays(room->you, *state.turn)) {
      client.send(cell_name(state.cells.free_cells().front()) + '\n');
    }
  }

  Client client;
  int games_left;
  std::optional<message::Room> room;
};

}  // namespace

Clock::duration run_bots(const ServerProcess& server, int count, int games_each,
                         const std::function<std::string(int)>& entry_of) {
  const Time start = Clock::now();
  Poller poller;
  std::deque<Bot> bots;
  for (int n = 0; n < count; ++n) {
    Bot& bot = bots.emplace_back(server.port(), games_each);
    poller.watch(bot.client.socket(), {.events = EPOLLIN, .data = {.ptr = &bot}});
    bot.client.send(fmt::format("NAME Bot {}\n{}\n", n, entry_of(n)));
  }
  for (int results_due = count * games_each; results_due > 0;) {
    const auto events = poller.wait(patience);
    if (events.empty()) throw std::runtime_error{"The server stopped answering."};
    for (const epoll_event& event : events)
      results_due -= static_cast<Bot*>(event.data.ptr)->read();
  }
  return Clock::now() - start;
}

}  // namespace tictactoe::benchmark
