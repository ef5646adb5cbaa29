// What a tournament adds to the cost of its games.

#include <fmt/format.h>

#include "benchmarks/driver/bots.hpp"
#include "benchmarks/driver/client.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/protocol/fields.hpp"

namespace tictactoe::benchmark {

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
