// How fast the computer searches.

#include <fmt/format.h>

#include "benchmarks/measures/measures.hpp"
#include "common/base/ascii.hpp"
#include "common/protocol/cell_names.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::benchmark {
namespace {

using server::Effort;

Game opened(Rules board, std::string_view moves) {
  Game game{board, Mark::o};
  while (!moves.empty()) {
    game = game.play(*game.turn(), parse_cell(take_word(moves), board).value()).value();
  }
  return game;
}

/// Each round has a new engine, so that nothing is known from an earlier search.
Row search_speed(const Scale& scale, std::string measure, const Game& game) {
  Row row{.measure = std::move(measure), .unit = "k/s", .judged = Judged::ours};
  for (int round = 0; round < scale.rounds; ++round) {
    server::Engine engine;
    Effort warming_up = Effort::of_positions(0);
    engine.choose(server::Turn::of(game), Level::hard, warming_up, round);

    Effort effort = Effort::of_positions(scale.positions_searched);
    const Time start = Clock::now();
    engine.choose(server::Turn::of(game), Level::hard, effort, round);
    row.ours.push_back(1000 * static_cast<double>(effort.positions()) /
                       microseconds(Clock::now() - start));
  }
  return row;
}

}  // namespace

Rows measure_computer(const Scale& scale) {
  return {search_speed(scale, "Positions searched, gomoku",
                       opened(Rules::gomoku(), "c3 e4 e2 f5 d5 d4")),
          search_speed(scale, "Playouts, Ultimate", opened(Rules::ultimate(), "e5 d4"))};
}

}  // namespace tictactoe::benchmark
