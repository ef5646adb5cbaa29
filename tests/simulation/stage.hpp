#pragma once

#include <set>

#include "tests/fakes/fake_searcher.hpp"
#include "tests/fakes/test_store.hpp"
#include "tests/simulation/network.hpp"

namespace tictactoe::simulation {

/// What a schedule got done. Shows that the checks had something to check.
struct Tally {
  std::int64_t moves = 0;
  std::int64_t returns = 0;
  std::int64_t restarts = 0;
  std::int64_t cut_writes = 0;
  std::int64_t outages = 0;
  std::int64_t failed_reads = 0;
  std::int64_t tournaments = 0;   // played to the end
  std::int64_t late_entries = 0;  // also of those who take their place again
  std::int64_t removals = 0;
  std::int64_t time_limits = 0;  // that have run out
};

/// What every schedule has: a server with its store, the network, the time and the chance.
class Stage {
 public:
  static constexpr int steps = 300;

  explicit Stage(std::uint64_t seed);

  /// By a signal, by a crash, or by a crash in the write that a line has caused. Only with a file.
  /// Some restarts are followed by a long outage.
  void restart_server();

  void ask_while_reads_fail();

  /// For when everyone has gone, and the grace has run out.
  void require_that_nothing_stays();

  Cell any_legal_cell(const message::State& state);

  Dice dice;
  Time now;
  Rules board;
  test::FakeSearcher searcher;
  test::TestStore store;
  std::optional<server::Core> core;
  Network network{core, dice, now};
  Tally tally;

 private:
  void start_server(const server::Limits& limits);
  std::string ask(std::string_view line);
  void crash_while_answering();
  void wait_for_anyone();
  std::optional<std::set<server::RoomId>> rooms_with_games() const;
};

}  // namespace tictactoe::simulation
