#include "benchmarks/strength/arena.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <memory>

#include <fmt/format.h>

#include "common/cli/program.hpp"
#include "server/engine/openings.hpp"

namespace tictactoe::benchmark {

using namespace server;

Effort Arena::effort() const {
  if (positions_) return Effort::of_positions(*positions_);
  return Effort{[end = Clock::now() + time_](std::int64_t) { return Clock::now() >= end; }};
}

Player Arena::computer(Level level) {
  // Clearing a large table would take longer than a game of short searches.
  const auto bytes =
      std::min<std::size_t>(128 * positions_.value_or(INT_MAX), Engine::default_bytes);
  return {fmt::format("level {}", number_of(level)),
          [this, level, engine = std::make_shared<Engine>(bytes)](const Turn& turn) {
            Effort allowed = level < Level::hard ? Effort::unlimited() : effort();
            return engine->choose(turn, level, allowed, random_());
          }};
}

std::vector<double> Arena::match(Rules board, std::int64_t games, const Player& first,
                                 const Player& second) {
  std::vector<double> points;
  std::vector<Cell> laid;
  for (int n = 0; n < games; ++n) {
    if (board == Rules::gomoku() && n % 2 == 0) laid = opening(random_() % opening_count());
    Game game = *play_out(board, both_marks[n % 2], laid);
    play_on(game, first, second);
    points.push_back(points_of(Mark::o, game));
  }
  return points;
}

std::vector<Cell> play_on(Game& game, const Player& o, const Player& x) {
  std::vector<Cell> moves;
  while (const auto mark = game.turn()) {
    moves.push_back((mark == Mark::o ? o : x).move(Turn::of(game)));
    game = game.play(*mark, moves.back()).value();
  }
  return moves;
}

double points_of(Mark mark, const Game& finished) {
  const auto winner = finished.result()->winner;
  return winner == mark ? 1 : winner ? 0 : 0.5;
}

void report(const std::string& what, const std::vector<double>& points, int at_least, int at_most) {
  const auto games = static_cast<double>(points.size());
  double sum = 0;
  double sum_of_squares = 0;
  for (const double each : points) {
    sum += each;
    sum_of_squares += each * each;
  }
  const double percent = 100 * sum / games;
  const double variance = std::max(sum_of_squares - sum * sum / games, 0.0) / games;
  print_now(fmt::format("{}: {:.1f}% ± {:.1f} of {}; target {} to {}%{}\n", what, percent,
                        196 * std::sqrt(variance / games), points.size(), at_least, at_most,
                        percent >= at_least && percent <= at_most ? "" : ", MISSED"));
}

}  // namespace tictactoe::benchmark
