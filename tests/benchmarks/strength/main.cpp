// How well the computer plays: its levels against each other, and Ultimate against a baseline.

#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "benchmarks/strength/plain_uct.hpp"
#include "common/base/time.hpp"
#include "common/cli/command_line.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::benchmark {
namespace {

using namespace server;

constexpr ProgramText program{.name = "strength",
                              .usage = R"(Usage: scripts/strength [levels | ultimate] [OPTIONS]

Plays the computer's levels against each other, and hard against plain UCT on Ultimate.
Each side begins half of the games. A missed target does not fail the run.
)",
                              .examples = ""};

struct Player {
  std::string name;
  std::function<Cell(const Turn&)> move;
};

class Arena {
 public:
  Arena(std::int64_t games, Milliseconds time) : games_{games}, time_{time} {}

  void compare_levels() {
    for (const Rules board : {Rules::gomoku(), Rules::ultimate(), *Rules::parse("7x6x4")}) {
      report(board, computer("medium", Level::medium), computer("easy", Level::easy), 75);
      report(board, computer("hard", Level::hard), computer("medium", Level::medium), 75);
    }
  }

  void compare_with_plain_uct() {
    const Player hard = computer("hard", Level::hard);
    const auto uct = [this](std::string name, const std::function<Effort()>& make_effort) {
      return Player{std::move(name), [this, make_effort](const Turn& turn) {
                      Effort effort = make_effort();
                      return plain_uct(turn, effort, random_);
                    }};
    };
    report(Rules::ultimate(), hard,
           uct("UCT with 10,000 playouts", [] { return Effort::of_positions(10'000); }), 90);
    report(Rules::ultimate(), hard, uct("UCT at equal time", [this] { return timed(); }), 70);
  }

 private:
  Effort timed() const {
    return Effort{[end = Clock::now() + time_](std::int64_t) { return Clock::now() >= end; }};
  }

  Player computer(std::string name, Level level) {
    return {std::move(name), [this, level](const Turn& turn) {
              Effort effort = timed();
              return engine_.choose(turn, level, effort, random_());
            }};
  }

  static double points_of_o(Game game, const Player& o, const Player& x) {
    while (const auto mark = game.turn()) {
      game = game.play(*mark, (mark == Mark::o ? o : x).move(Turn::of(game))).value();
    }
    const auto winner = game.result()->winner;
    return winner == Mark::o ? 1 : winner ? 0 : 0.5;
  }

  /// The margin is that of 95% confidence.
  void report(Rules board, const Player& first, const Player& second, int target) const {
    double mean = 0;
    double mean_square = 0;
    const auto games = static_cast<double>(games_);
    for (int n = 0; n < games_; ++n) {
      const double points = points_of_o(Game{board, both_marks[n % 2]}, first, second);
      mean += points / games;
      mean_square += points * points / games;
    }
    const double margin = 1.96 * std::sqrt(std::max(mean_square - mean * mean, 0.0) / games);
    print_now(fmt::format("{}, {} against {}: {:.1f}% ± {:.1f} in {} games; target {}%{}\n",
                          board.name(), first.name, second.name, 100 * mean, 100 * margin, games_,
                          target, 100 * mean < target ? ", MISSED" : ""));
  }

  std::int64_t games_;
  Milliseconds time_;
  Engine engine_;
  Random random_{7133};
};

void run(Arguments arguments) {
  CommandLine line{1};
  line.add_option("games", "N", "For each pair. Default: 100.");
  line.add_option("ms", "N", "Milliseconds for each move that is searched. Default: 200.");
  line.parse(arguments);
  if (const auto information = line.information(program)) return print_now(information->text);
  const std::string part = line.words().empty() ? "" : line.words().front();
  if (!part.empty() && part != "levels" && part != "ultimate") {
    throw UsageError{"The parts are levels and ultimate."};
  }
  Arena arena{line.number("games", {1, 1'000'000}).value_or(100),
              Milliseconds{line.number("ms", {0, 60'000}).value_or(200)}};
  if (part != "ultimate") arena.compare_levels();
  if (part != "levels") arena.compare_with_plain_uct();
}

}  // namespace
}  // namespace tictactoe::benchmark

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(benchmark::program.name, argc, argv, benchmark::run);
}
