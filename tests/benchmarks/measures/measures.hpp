#pragma once

#include <array>

#include "benchmarks/measures/report.hpp"
#include "common/base/time.hpp"

namespace tictactoe::benchmark {

/// The sizes of a run. The targets are set for these defaults.
struct Scale {
  int rounds = 7;
  int slices_per_round = 6;  // for each of the servers that take turns
  int moves_per_slice = 2'000;
  int games = 100;
  int many_games = 1'000;
  int idle_players = 10'000;
  Milliseconds stillness{400};
  std::array<int, 3> watchers{10, 100, 1'000};
  int churn_connections = 110'000;
  int settling_connections = 20'000;  // the first of those: their games fill the history in memory
  int positions_searched = 100'000;
  int thinking_rooms = 50;
  int reviews = 100;
  int reviewed_moves = 60;
  int stored_games = 1'000'000;  // this and the next are compared with a tenth of themselves
  int open_rooms = 5'000;
  int entrants = 64;
  int finished_tournaments = 10'000;
  int pollers = 200;
  bool builds_a_clone = true;
};

/// Throws unless the floor sends what our server sends, tokens, ports and first turns aside.
void require_same_bytes();

Rows measure_cpu(const Scale& scale);
Rows measure_boards(const Scale& scale);
Rows measure_latency(const Scale& scale);
Rows measure_crowding(const Scale& scale);
Rows measure_growth(const Scale& scale);
Rows measure_watchers(const Scale& scale);
Rows measure_thinking(const Scale& scale);
Rows measure_review(const Scale& scale);

Rows measure_memory(const Scale& scale);
Rows measure_stillness(const Scale& scale);
Rows measure_churn(const Scale& scale);

Rows measure_history(const Scale& scale);
Rows measure_ratings(const Scale& scale);
Rows measure_start(const Scale& scale);
Rows measure_tables(const Scale& scale);
Rows measure_tournament(const Scale& scale);
Rows measure_pollers(const Scale& scale);

Rows measure_computer(const Scale& scale);
Rows measure_first_game(const Scale& scale);

}  // namespace tictactoe::benchmark
