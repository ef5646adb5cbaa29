// How long the computer thinks.

#include "server/engine/computer.hpp"

#include <set>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "benchmarks/measures/measures.hpp"
#include "common/protocol/vocabulary.hpp"

namespace tictactoe::benchmark {
namespace {

/// Each running game that play can reach, once.
std::vector<Game> reachable_positions() {
  std::vector<Game> positions{Game{Rules{}, Mark::o}, Game{Rules{}, Mark::x}};
  std::set<std::pair<std::string, Mark>> seen;
  for (std::size_t n = 0; n < positions.size(); ++n) {
    const Game game = positions[n];
    for (const Cell cell : game.legal_moves()) {
      const Game next = *game.play(*game.turn(), cell);
      if (next.turn() && seen.emplace(next.position().cells().str(), *next.turn()).second) {
        positions.push_back(next);
      }
    }
  }
  return positions;
}

double time_one_choice(const Game& game, Level level) {
  const Time start = Clock::now();
  const auto moves = server::best_moves(game, level);
  const Time end = Clock::now();
  if (moves.empty()) throw std::runtime_error{"The computer found no move."};
  return microseconds(end - start);
}

/// The median of several passes, so that neither the first search nor an interrupt makes some
/// position the worst.
Samples time_each(const std::vector<Game>& positions, Level level) {
  constexpr int passes = 5;
  std::vector<Samples> times(positions.size());
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t n = 0; n < positions.size(); ++n) {
      times[n].push_back(time_one_choice(positions[n], level));
    }
  }
  Samples medians(positions.size());
  std::ranges::transform(times, medians.begin(), median);
  return medians;
}

Row empty_row(Level level, std::string_view which) {
  return {.measure = fmt::format("Computer's choice, {}, {}", spell(level), which),
          .unit = "us",
          .judged = Judged::ours,
          .at_most = 20};
}

}  // namespace

Rows measure_computer(const Scale& scale) {
  const auto positions = reachable_positions();
  Rows rows;
  for (const Level level : {Level::easy, Level::medium, Level::perfect}) {
    Row typical = empty_row(level, fmt::format("mean of {} positions", positions.size()));
    Row worst = empty_row(level, "worst position");
    for (int round = 0; round < scale.rounds; ++round) {
      const Samples times = time_each(positions, level);
      typical.ours.push_back(mean(times));
      worst.ours.push_back(std::ranges::max(times));
    }
    rows.insert(rows.end(), {typical, worst});
  }
  return rows;
}

}  // namespace tictactoe::benchmark
