#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>

#include <fmt/format.h>

#include "common/cli/command_line.hpp"
#include "server/training/opening_finder.hpp"
#include "server/training/self_play.hpp"
#include "server/training/trainer.hpp"

namespace tictactoe::server::training {
namespace {

using in_a_row::Weights;

constexpr ProgramText program{.name = "train",
                              .usage = R"(Usage: train play [OPTIONS] > GAMES
       train fit [OPTIONS] < GAMES > WEIGHTS
       train openings [OPTIONS] > OPENINGS

Plays gomoku against itself, or fits the network to such games. scripts/train does both in turn.
Or finds even openings by self-play, for server/engine/openings.inc.
)",
                              .examples = ""};

constexpr Range any_count{.min = 1, .max = 1'000'000'000};

std::optional<Weights> given_weights(const CommandLine& line) {
  const auto path = line.text("weights");
  if (!path) return std::nullopt;
  std::ifstream file{*path, std::ios::binary};
  return Weights::from_bytes(std::string{std::istreambuf_iterator{file}, {}});
}

Weights weights_to_play(const CommandLine& line) {
  return given_weights(line).value_or(Weights::handcrafted(Rules::gomoku().need()));
}

void play(const CommandLine& line, Random& random) {
  const Weights weights = weights_to_play(line);
  play_games(weights, line.number("games", any_count).value_or(1000),
             line.number("positions", any_count).value_or(2000), random, std::cout);
}

void openings(const CommandLine& line, Random& random) {
  const Weights weights = weights_to_play(line);
  find_openings(weights, line.number("count", any_count).value_or(200),
                line.number("positions", any_count).value_or(2000), random, std::cout);
}

void fit(const CommandLine& line, Random& random) {
  auto examples = read_examples(std::cin);
  if (examples.size() < Trainer::batch_size) throw Failure{"There are too few games to fit to."};

  constexpr int passes = 6;
  Trainer trainer{passes * (std::ssize(examples) / Trainer::batch_size), given_weights(line),
                  random};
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
  line.add_option("weights", "FILE", "To play with, or to fit from. Default: untrained ones.");
  line.add_option("games", "N", "How many to play. Default: 1000.");
  line.add_option("count", "N", "How many openings to find. Default: 200.");
  line.add_option("positions", "N", "How many to search for each move. Default: 2000.");
  line.add_option("seed", "N", "For all that is left to chance. Default: 0.");
  line.parse(arguments);
  if (const auto information = line.information(program)) return print_now(information->text);
  const std::string job = line.words().empty() ? "" : line.words().front();
  Random random{static_cast<std::uint64_t>(line.number("seed", {}).value_or(0))};
  if (job == "play") return play(line, random);
  if (job == "fit") return fit(line, random);
  if (job == "openings") return openings(line, random);
  throw UsageError{"Say play, fit or openings."};
}

}  // namespace
}  // namespace tictactoe::server::training

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(server::training::program.name, argc, argv, server::training::run);
}
