#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>

#include <fmt/format.h>

#include "common/cli/command_line.hpp"
#include "server/training/self_play.hpp"
#include "server/training/trainer.hpp"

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
  if (!path) return Weights::handcrafted(Rules::gomoku().need());
  std::ifstream file{*path, std::ios::binary};
  return Weights::from_bytes(std::string{std::istreambuf_iterator{file}, {}});
}

void play(const CommandLine& line, Random& random) {
  const Weights weights = read_weights(line.text("weights"));
  play_games(weights, line.number("games", any_count).value_or(1000),
             line.number("positions", any_count).value_or(2000), random, std::cout);
}

void fit(const CommandLine& line, Random& random) {
  auto examples = read_examples(std::cin);
  if (examples.size() < Trainer::batch_size) throw Failure{"There are too few games to fit to."};

  const auto passes = line.number("passes", any_count).value_or(8);
  Trainer trainer{passes * (std::ssize(examples) / Trainer::batch_size), random};
  for (int pass = 1; pass <= passes; ++pass) {
    std::ranges::shuffle(examples, random);
    const Loss loss = trainer.train_epoch(examples);
    std::cerr << fmt::format("Pass {} over {} positions: loss {:.4f} in value, {:.4f} in policy\n",
                             pass, examples.size(), loss.value, loss.policy);
  }
  print_now(trainer.model().quantised().bytes());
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
  Random random{static_cast<std::uint64_t>(line.number("seed", {}).value_or(0))};
  job == "play" ? play(line, random) : fit(line, random);
}

}  // namespace
}  // namespace tictactoe::server::training

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(server::training::program.name, argc, argv, server::training::run);
}
