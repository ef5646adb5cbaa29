// What a move costs. The servers of a comparison all stay up, and take turns in short slices,
// so that whatever else the machine does falls on all of them alike.

#include <initializer_list>
#include <utility>

#include <fmt/format.h>

#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"

namespace tictactoe::benchmark {
namespace {

/// A server with a crowd of its own, and what each round has shown of it.
class Contestant {
 public:
  Contestant(const ServerCommand& command, CrowdSize size, int moves_per_slice)
      : server{command},
        crowd_{server, size, {.on_move_seen = [this](auto delay) { note(delay); }}},
        moves_each_{std::max(1, moves_per_slice / size.tables)},
        tables_{size.tables} {
    crowd_.play(20);  // warms up, and lets the tables drift out of step
    delays_.clear();
  }

  void play_slice() {
    const auto before = server.cpu_time();
    crowd_.play(moves_each_);
    slice_costs_.push_back(microseconds(server.cpu_time() - before) / (moves_each_ * tables_));
  }

  void end_round() {
    cpu_per_move.push_back(mean(slice_costs_));
    median_delay.push_back(median(delays_));
    slow_delay.push_back(quantile(delays_, 0.99));
    slice_costs_.clear();
    delays_.clear();
  }

  ServerProcess server;
  Samples cpu_per_move;  // with its share of the AGAINs between games
  Samples median_delay;
  Samples slow_delay;

 private:
  void note(Clock::duration delay) { delays_.push_back(microseconds(delay)); }

  Samples slice_costs_;
  Samples delays_;
  Crowd crowd_;
  int moves_each_;
  int tables_;
};

void take_turns(const Scale& scale, std::initializer_list<Contestant*> contestants) {
  for (int round = 0; round < scale.rounds; ++round) {
    for (int slice = 0; slice < scale.slices_per_round; ++slice) {
      for (Contestant* contestant : contestants) contestant->play_slice();
    }
    for (Contestant* contestant : contestants) contestant->end_round();
  }
}

/// Our server and the floor, under the same load.
struct Rivals {
  Rivals(CrowdSize size, int moves_per_slice)
      : ours{our_server(), size, moves_per_slice}, floor{floor_server(), size, moves_per_slice} {}

  Row compare(std::string measure, Samples Contestant::* figure,
              std::optional<double> at_most) const {
    return {std::move(measure), "us", ours.*figure, floor.*figure, Judged::ratio, at_most};
  }

  Contestant ours;
  Contestant floor;
};

Samples cost_of_crowding(const Scale& scale, const ServerCommand& command) {
  Contestant alone{command, {.tables = scale.games}, scale.moves_per_slice};
  Contestant crowded{command, {.tables = scale.games}, scale.moves_per_slice};
  const Crowd idle{crowded.server, {.tables = scale.idle_players / 2}};
  take_turns(scale, {&alone, &crowded});
  return ratios(crowded.cpu_per_move, alone.cpu_per_move);
}

Row cost_of_watchers(const Scale& scale, int watchers) {
  const int members = watchers + 2;  // the players read each move too
  Rivals rivals{{.watchers_each = watchers}, 2 * scale.moves_per_slice / members};
  take_turns(scale, {&rivals.ours, &rivals.floor});
  Row row = rivals.compare(fmt::format("CPU for each reader of a move, {} watchers", watchers),
                           &Contestant::cpu_per_move, std::nullopt);
  for (double& cost : row.ours) cost /= members;
  for (double& cost : row.floor) cost /= members;
  return row;
}

Row cost_of_file(std::string_view load, const Contestant& with, const Contestant& without) {
  return {fmt::format("99th percentile, a file against none, {}", load),
          "x",
          ratios(with.slow_delay, without.slow_delay),
          {},
          Judged::ours,
          5};
}

}  // namespace

Rows measure_cpu(const Scale& scale) {
  const ScratchFile file;
  Rivals rivals{{.tables = scale.games}, scale.moves_per_slice};
  Contestant with_file{file.server(), {.tables = scale.games}, scale.moves_per_slice};
  take_turns(scale, {&rivals.ours, &rivals.floor, &with_file});
  return {rivals.compare(fmt::format("CPU for a move, {} games", scale.games),
                         &Contestant::cpu_per_move, 1.4),
          {"The same, with a data file", "us", with_file.cpu_per_move, rivals.floor.cpu_per_move,
           Judged::ratio, 2.5},
          cost_of_file(fmt::format("{} games", scale.games), with_file, rivals.ours)};
}

Rows measure_boards(const Scale& scale) {
  const auto playing = [&](Rules board) {
    return Contestant{our_server(), {.tables = scale.games, .board = board}, scale.moves_per_slice};
  };
  Contestant classic = playing(Rules{});
  Contestant gomoku = playing(Rules::gomoku());
  Contestant ultimate = playing(Rules::ultimate());
  take_turns(scale, {&classic, &gomoku, &ultimate});
  const auto row = [&](std::string_view name, const Contestant& other) -> Row {
    return {fmt::format("CPU for a move, {} against classic", name),
            "x",
            ratios(other.cpu_per_move, classic.cpu_per_move),
            {},
            Judged::ours,
            1.5};
  };
  return {row("gomoku", gomoku), row("Ultimate", ultimate)};
}

Rows measure_latency(const Scale& scale) {
  Rivals rivals{{.tables = 1}, scale.moves_per_slice / 2};
  const ScratchFile file;
  Contestant with_file{file.server(), {.tables = 1}, scale.moves_per_slice / 2};
  take_turns(scale, {&rivals.ours, &rivals.floor, &with_file});
  return {rivals.compare("Move to opponent, median", &Contestant::median_delay, 1.15),
          rivals.compare("Move to opponent, 99th percentile", &Contestant::slow_delay, 1.5),
          cost_of_file("one game", with_file, rivals.ours)};
}

/// One kind of server at a time, because two idle crowds would pass a common descriptor limit.
Rows measure_crowding(const Scale& scale) {
  return {{fmt::format("CPU for a move, {} idle players against none", scale.idle_players), "x",
           cost_of_crowding(scale, our_server()), cost_of_crowding(scale, floor_server()),
           Judged::ours, 1.1}};
}

Rows measure_growth(const Scale& scale) {
  Rivals few{{.tables = scale.games}, scale.moves_per_slice};
  Rivals many{{.tables = scale.many_games}, scale.moves_per_slice};
  take_turns(scale, {&few.ours, &few.floor, &many.ours, &many.floor});
  return {many.compare(fmt::format("CPU for a move, {} games", scale.many_games),
                       &Contestant::cpu_per_move, std::nullopt),
          {fmt::format("CPU for a move, {} games against {}", scale.many_games, scale.games), "x",
           ratios(many.ours.cpu_per_move, few.ours.cpu_per_move),
           ratios(many.floor.cpu_per_move, few.floor.cpu_per_move), Judged::ratio, 1}};
}

/// The floor formats a line once and sends it to each in turn. To be linear in watchers is to
/// grow as it does, give or take the noise.
Rows measure_watchers(const Scale& scale) {
  Rows rows;
  for (const int watchers : scale.watchers) rows.push_back(cost_of_watchers(scale, watchers));
  rows.push_back({fmt::format("The same, {} watchers against {}", scale.watchers.back(),
                              scale.watchers.front()),
                  "x", ratios(rows.back().ours, rows.front().ours),
                  ratios(rows.back().floor, rows.front().floor), Judged::ratio, 1.1});
  return rows;
}

}  // namespace tictactoe::benchmark
