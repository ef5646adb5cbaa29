// What a tournament adds to the cost of its games.

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "benchmarks/driver/bots.hpp"
#include "benchmarks/driver/client.hpp"
#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/protocol/fields.hpp"

namespace tictactoe::benchmark {
namespace {

/// The longest that a game waits for a move in each round, from `begin` until `is_over`, in ms.
Samples longest_delays(const Scale& scale, ServerProcess& server, const auto& begin,
                       const auto& is_over) {
  double longest = 0;
  Crowd game{server, {.tables = 1}, {.on_move_seen = [&](auto delay) {
               longest = std::max(longest, microseconds(delay) / 1e3);
             }}};
  Samples delays;
  for (int round = 0; round < scale.rounds; ++round) {
    begin();
    do {
      game.play(10);
    } while (!is_over());
    delays.push_back(std::exchange(longest, 0));
  }
  return delays;
}

/// All ask at the same moment, for a table that has just changed.
Samples delays_beside_pollers(const Scale& scale) {
  ServerProcess server{our_server()};
  const auto connect = [&](std::deque<Client>& clients, const std::string& lines,
                           const char* answer) {
    clients.emplace_back(server.port()).send(lines);
    clients.back().wait_for(answer);
  };
  std::deque<Client> people;
  connect(people,
          fmt::format("NAME Teacher\nTOURNAMENT cup pause=0 games=100 clock=600 entrants={}\n",
                      scale.entrants),
          "END");
  for (int n = 0; n < scale.entrants; ++n)
    connect(people, fmt::format("NAME Player {}\nENTER cup\n", n), "ENTERED");
  std::deque<Client> pollers;
  for (int n = 0; n < scale.pollers; ++n) connect(pollers, "PING\n", "PONG");

  // The server is stopped meanwhile, or it would answer the first before the last has asked.
  const auto ask = [&] {
    server.hold_while([&] {
      people.back().send("RESIGN\n");
      for (const Client& poller : pollers) poller.send("CROSSTABLE cup\n");
    });
  };
  return longest_delays(scale, server, ask, [&] {
    for (Client& poller : pollers) poller.wait_for("END entrants=");
    return true;
  });
}

Samples delays_beside_computers(const Scale& scale) {
  ServerProcess server{our_server()};
  Client teacher{server.port()};
  teacher.send("NAME Teacher\n");
  const auto open = [&] {
    teacher.send(
        "TOURNAMENT cup pause=0 games=100 entrants=4 computers=easy,medium,hard,perfect\n");
  };
  return longest_delays(scale, server, open, [&] {
    teacher.send("STANDINGS cup\nPING\n");
    bool has_finished = false;
    for (std::string_view line; line != "PONG"; line = teacher.wait_for_line())
      has_finished = has_finished || line.contains("status=finished");
    return has_finished;
  });
}

}  // namespace

Rows measure_pollers(const Scale& scale) {
  return {{fmt::format("Longest delay of a move, as {} ask for a table of {}", scale.pollers,
                       scale.entrants),
           "ms",
           delays_beside_pollers(scale),
           {},
           Judged::ours,
           20},
          {"The same, beside a tournament of computers",
           "ms",
           delays_beside_computers(scale),
           {},
           Judged::ours,
           20}};
}

Rows measure_tournament(const Scale& scale) {
  const int games_each = 2 * (scale.entrants - 1);
  Samples rematches;
  Samples tournaments;
  Samples rooms_left;
  for (int round = 0; round < scale.rounds; ++round) {
    const auto in_pairs = [](int n) { return fmt::format("PLAY room={} clock=10", n / 2); };
    rematches.push_back(
        microseconds(run_bots(ServerProcess{our_server()}, scale.entrants, games_each, in_pairs)) /
        1e3);

    const ServerProcess server{our_server()};
    Client teacher{server.port()};
    teacher.send(fmt::format("NAME Teacher\nTOURNAMENT cup pause=0 entrants={}\n", scale.entrants));
    teacher.wait_for("END entrants=0\r\n");
    const auto entering = [](int) { return "ENTER cup"; };
    tournaments.push_back(microseconds(run_bots(server, scale.entrants, games_each, entering)) /
                          1e3);
    teacher.send("STATS\n");
    rooms_left.push_back(
        static_cast<double>(Fields{teacher.wait_for_line()}.number("rooms").value()));
  }
  const auto what = fmt::format("A tournament of {} games", scale.entrants * games_each / 2);
  return {{what, "ms", tournaments},
          {"The same, against as many rematches",
           "x",
           ratios(tournaments, rematches),
           {},
           Judged::ours,
           10},
          {"Rooms that it leaves", "", {std::ranges::max(rooms_left)}, {}, Judged::ours, 0}};
}

}  // namespace tictactoe::benchmark
