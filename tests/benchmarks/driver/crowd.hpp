#pragma once

#include <deque>

#include "benchmarks/driver/server_process.hpp"
#include "benchmarks/driver/table.hpp"

namespace tictactoe::benchmark {

struct CrowdSize {
  int tables = 1;
  int watchers_each = 0;
  Rules board;
};

/// Tables on one server that all play at once. Everyone drops when the crowd goes.
class Crowd {
 public:
  /// Returns when everyone has entered.
  Crowd(ServerProcess& server, CrowdSize size, Observers observers = {});

  /// Returns when every table has made that many moves, and everyone has seen them.
  void play(int moves_each);

 private:
  void run_while_busier_than(int busy_tables);

  Venue venue_;
  std::deque<Table> tables_;
};

}  // namespace tictactoe::benchmark
