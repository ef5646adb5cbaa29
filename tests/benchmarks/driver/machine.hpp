#pragma once

namespace tictactoe::benchmark {

/// The processor core that the driver runs on, and the one that all servers take turns on.
struct Cores {
  int driver = 0;
  int server = 0;
};

/// The first and the last that this process was started with, which `taskset` can choose.
Cores cores();

void pin_to(int core);

/// Raises the descriptor limit, for this process and its children, as far as the system allows.
void allow_most_descriptors();

}  // namespace tictactoe::benchmark
