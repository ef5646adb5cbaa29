// How long a newcomer waits for the build.

#include <cstdlib>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks/driver/machine.hpp"
#include "benchmarks/driver/server_process.hpp"
#include "benchmarks/measures/measures.hpp"

namespace tictactoe::benchmark {

Rows measure_first_game(const Scale& scale) {
  if (!scale.builds_a_clone) return {};
  const ScratchFile scratch;
  const auto command = fmt::format(
      "cd '{}' && git clone --quiet '{}' . && printf '%s\\n' Ann 1 4 2 5 3 | "
      "taskset --cpu-list {},{} scripts/play --hotseat Bob | grep 'won the game' >/dev/null",
      scratch.path().parent_path().string(), SOURCE_DIR, cores().driver, cores().server);
  const Time start = Clock::now();
  if (std::system(command.c_str()) != 0) throw std::runtime_error{"A fresh clone does not play."};
  const double seconds = microseconds(Clock::now() - start) / 1e6;
  return {{"From a fresh clone to the first game, on two cores",
           "s",
           {seconds},
           {},
           Judged::ours,
           120}};
}

}  // namespace tictactoe::benchmark
