#include <array>
#include <vector>

#include <fmt/format.h>

#include "benchmarks/driver/machine.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::benchmark {
namespace {

struct Measure {
  std::string_view name;
  Rows (*run)(const Scale&);
};

constexpr auto all_measures = std::to_array<Measure>({
    {"cpu", measure_cpu},
    {"boards", measure_boards},
    {"latency", measure_latency},
    {"memory", measure_memory},
    {"crowding", measure_crowding},
    {"growth", measure_growth},
    {"watchers", measure_watchers},
    {"stillness", measure_stillness},
    {"computer", measure_computer},
    {"thinking", measure_thinking},
    {"review", measure_review},
    {"history", measure_history},
    {"ratings", measure_ratings},
    {"start", measure_start},
    {"tables", measure_tables},
    {"tournament", measure_tournament},
    {"pollers", measure_pollers},
    {"churn", measure_churn},
    {"first-game", measure_first_game},
});

constexpr Scale quick_scale{.rounds = 3,
                            .slices_per_round = 1,
                            .moves_per_slice = 100,
                            .games = 5,
                            .many_games = 20,
                            .idle_players = 200,
                            .stillness = Milliseconds{20},
                            .watchers = {2, 5, 20},
                            .churn_connections = 200,
                            .settling_connections = 100,
                            .positions_searched = 1'000,
                            .thinking_rooms = 2,
                            .reviews = 2,
                            .reviewed_moves = 6,
                            .stored_games = 20'000,
                            .open_rooms = 50,
                            .entrants = 6,
                            .finished_tournaments = 20,
                            .pollers = 5,
                            .builds_a_clone = false};

std::string help() {
  std::string text = R"(Usage: scripts/benchmark [--quick] [MEASURE...]

Measures the server against the floor, a bare epoll server that sends the same bytes.
A wrong board fails the run; a missed target does not.
--quick shows in a few seconds that everything runs. Its figures mean nothing.

Measures, all by default:)";
  for (const Measure& measure : all_measures) text += fmt::format(" {}", measure.name);
  return text + '\n';
}

Measure measure_named(std::string_view name) {
  for (const Measure& measure : all_measures) {
    if (measure.name == name) return measure;
  }
  throw UsageError{fmt::format("There is no measure or option '{}'.", name)};
}

void run_measures(std::span<const Measure> measures, const Scale& scale) {
  allow_most_descriptors();
  pin_to(cores().driver);
  require_same_bytes();
  print_now(fmt::format(
      "The floor sends the same bytes. Driver on core {}, servers on core {}.\n"
      "Medians of {} rounds. The spread is the range of the rounds, for what the target names.\n\n",
      cores().driver, cores().server, scale.rounds));
  print_now(table_heading());
  for (const Measure& measure : measures) {
    for (const Row& row : measure.run(scale)) print_now(table_line(row));
  }
}

void run(Arguments arguments) {
  Scale scale;
  std::vector<Measure> chosen;
  for (const std::string& argument : arguments) {
    if (argument == "--help") {
      print_now(help());
      return;
    }
    if (argument == "--quick") {
      scale = quick_scale;
    } else {
      chosen.push_back(measure_named(argument));
    }
  }
  if (chosen.empty()) chosen.assign(all_measures.begin(), all_measures.end());
  run_measures(chosen, scale);
}

}  // namespace
}  // namespace tictactoe::benchmark

int main(int argc, char** argv) {
  return tictactoe::run_program("benchmark", argc, argv, tictactoe::benchmark::run);
}
