// What many thinking computers cost each other, and a classic game beside them.

#include <deque>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::benchmark {
namespace {

void await_own_turn(Client& client) {
  while (true) {
    const auto message = parse_message(client.wait_for_line());
    const auto* state = message ? std::get_if<message::State>(&*message) : nullptr;
    if (state && state->over()) throw std::runtime_error{"A game against hard ended early."};
    if (state && state->turn == Mark::o) return;
  }
}

std::deque<Client> players_against_hard(const ServerProcess& server, int count) {
  std::deque<Client> players;
  while (std::ssize(players) < count) {
    players.emplace_back(server.port())
        .send("NAME Ann\nPLAY computer=hard board=gomoku clock=10\n");
    await_own_turn(players.back());
  }
  return players;
}

}  // namespace

Rows measure_thinking(const Scale& scale) {
  ServerProcess server{our_server()};
  Samples delays;
  Crowd classic{server, {.tables = 1}, {.on_move_seen = [&](auto delay) {
                  delays.push_back(microseconds(delay));
                }}};
  const auto median_delay = [&] {
    delays.clear();
    classic.play(scale.moves_per_slice);
    return median(delays);
  };

  Samples slowdowns;
  Samples waits;
  for (int round = 0; round < scale.rounds; ++round) {
    auto players = players_against_hard(server, scale.thinking_rooms);
    const double alone = median_delay();
    const Time asked = Clock::now();
    for (const Client& player : players) player.send("e5\n");
    slowdowns.push_back(median_delay() / alone);
    for (Client& player : players) await_own_turn(player);
    waits.push_back(microseconds(Clock::now() - asked) / 1e6);
  }
  const auto row = [&](std::string_view what, std::string_view unit, Samples figures,
                       double limit) {
    return Row{fmt::format("{} {} hard rooms", what, scale.thinking_rooms),
               unit,
               std::move(figures),
               {},
               Judged::ours,
               limit};
  };
  return {row("Longest wait for a move in", "s", waits, 3),
          row("Median delay of a classic move, beside", "x", slowdowns, 2)};
}

}  // namespace tictactoe::benchmark
