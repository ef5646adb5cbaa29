#include <array>
#include <exception>
#include <iostream>

#include "common/base/ascii.hpp"
#include "tests/simulation/schedules.hpp"

int main(int argc, char** argv) {
  using namespace tictactoe;
  const auto first = parse_number(argc == 3 ? argv[1] : "");
  const auto count = parse_number(argc == 3 ? argv[2] : "");
  if (!first || !count) {
    std::cerr << "Usage: simulate FIRST_SEED COUNT\n";
    return 2;
  }

  constexpr std::array schedules{simulation::run_rooms, simulation::run_rooms,
                                 simulation::run_tournament, simulation::run_random_commands};
  simulation::Tally total;
  for (auto seed = *first; seed < *first + *count; ++seed) {
    try {
      const auto tally = schedules.at(seed % schedules.size())(seed);
      total.moves += tally.moves;
      total.returns += tally.returns;
      total.restarts += tally.restarts;
      total.cut_writes += tally.cut_writes;
      total.outages += tally.outages;
      total.failed_reads += tally.failed_reads;
      total.tournaments += tally.tournaments;
      total.late_entries += tally.late_entries;
      total.removals += tally.removals;
      total.time_limits += tally.time_limits;
    } catch (const std::exception& broken) {
      std::cerr << "Not true: " << broken.what() << ". Repeat with: simulate " << seed << " 1\n";
      return 1;
    }
  }
  std::cout << *count << " schedules from seed " << *first << " hold, with " << total.moves
            << " moves, " << total.returns << " returns to a seat, " << total.restarts
            << " restarts, " << total.cut_writes << " of them in a write, " << total.outages
            << " long outages, " << total.failed_reads << " failed reads, " << total.late_entries
            << " entries after the start, " << total.removals << " removals, " << total.time_limits
            << " cut short by their limit, and " << total.tournaments << " whole tournaments.\n";
}
