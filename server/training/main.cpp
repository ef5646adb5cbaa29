#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>

#include <fmt/format.h>

#include "common/cli/command_line.hpp"
#include "server/training/fitter.hpp"
#include "server/training/self_play.hpp"

namespace tictactoe::server::training {
namespace {

using in_a_row::Weights;

constexpr ProgramText program{.name = "train",
                              .usage = R"(Usage: train play [OPTIONS] > GAMES
       train fit [OPTIONS] < GAMES > WEIGHTS

Plays gomoku against itself, or fits the network to such games. scripts/train does both in turn.
)",
                              .examples = ""};

constexpr Range any_count{.min = 1, .max = 1'000'000'000};

Weights read_weights(const std::optional<std::string>& path) {
  if (!path) return Weights::counting_runs(Rules::gomoku().need());
  std::ifstream file{*path, std::ios::binary};
  return Weights::from_bytes(std::string{std::istreambuf_iterator{file}, {}});
}

void play(const CommandLine& line) {
  const Weights weights = read_weights(line.text("weights"));
  SelfPlay self_play{weights, static_cast<int>(line.number("positions", any_count).value_or(2000)),
                     static_cast<std::uint64_t>(line.number("seed", {}).value_or(0))};
  for (auto left = line.number("games", any_count).value_or(1000); left > 0; --left) {
    std::cout << self_play.play_game() << std::flush;
  }
}

void fit(const CommandLine& line) {
  std::vector<Example> examples;
  for (PlayedGame game; std::cin >> game;) {
    std::ranges::move(examples_from(game), std::back_inserter(examples));
  }
  if (examples.size() < Fitter::batch_size) throw Failure{"There are too few games to fit to."};

  Random random{static_cast<std::uint64_t>(line.number("seed", {}).value_or(0))};
  const auto passes = line.number("passes", any_count).value_or(8);
  Fitter fitter{passes * (std::ssize(examples) / Fitter::batch_size), random};
  for (int pass = 1; pass <= passes; ++pass) {
    std::ranges::shuffle(examples, random);
    const Loss loss = fitter.learn_from(examples);
    std::cerr << fmt::format("Pass {} over {} positions: loss {:.4f} in worth, {:.4f} in appeal\n",
                             pass, examples.size(), loss.worth, loss.appeal);
  }
  print_now(fitter.model().rounded().bytes());
}

void run(Arguments arguments) {
  CommandLine line{1};
  line.add_option("weights", "FILE", "To play with. Default: weights that only count runs.");
  line.add_option("games", "N", "How many to play. Default: 1000.");
  line.add_option("positions", "N", "How many to search for each move. Default: 2000.");
  line.add_option("passes", "N", "How often to go through the games in fitting. Default: 8.");
  line.add_option("seed", "N", "For all that is left to chance. Default: 0.");
  line.parse(arguments);
  if (const auto information = line.information(program)) return print_now(information->text);
  const std::string job = line.words().empty() ? "" : line.words().front();
  if (job != "play" && job != "fit") throw UsageError{"Say play or fit."};
  job == "play" ? play(line) : fit(line);
}

}  // namespace
}  // namespace tictactoe::server::training

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(server::training::program.name, argc, argv, server::training::run);
}
