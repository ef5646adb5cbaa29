#include "server/training/self_play.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>

#include "server/engine/in_a_row/search.hpp"
#include "server/engine/in_a_row/vcf.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

constexpr int side = Rules::gomoku().columns();

/// Longer games are nearly all drawn, and teach little.
constexpr int max_moves = 120;

struct PlayedMove {
  int cell = 0;
  int best = 0;  // It differs from `cell` where the move was an exploration.
  int value = 0;
  bool is_forced = false;  // Such a move was not searched, so its value says little.
};

Game after(const Game& game, int cell) {
  return *game.play(*game.turn(), Cell::at_index(cell, side));
}

/// The policy is flattened, so that weaker moves get their turn.
int sample_policy(const Weights& weights, const Game& game, Random& random) {
  const auto moves = evaluate(weights, Board{Turn::of(game)}).moves;
  const auto weight_of = [](ScoredMove move) { return std::exp(0.7 * move.policy / logit_scale); };
  return weighted_choice(moves, weight_of, random).cell;
}

/// Blends each search's value with those of the later searches up to an exploring move, as in
/// TD(lambda). Later searches know more, but the game's mistakes make them noisy.
std::vector<float> value_targets(const std::vector<PlayedMove>& moves) {
  constexpr float lambda = 0.8F;
  std::vector<float> blended(moves.size());
  for (auto n = moves.size(); n-- > 0;) {
    const PlayedMove& move = moves[n];
    blended[n] = static_cast<float>(expected_points(move.value));
    if (n + 1 < moves.size() && move.cell == move.best && std::abs(move.value) < value_proven) {
      blended[n] = std::lerp(blended[n], 1 - blended[n + 1], move.is_forced ? 1 : lambda);
    }
  }
  return blended;
}

bool is_tactical(Board& board) {
  Effort effort = Effort::of_positions(1);
  return board.has_at_least(Threat::five, board.opponent()) || find_vcf(board, effort);
}

Example example_of(const Board& board, const PlayedMove& move, float value_target) {
  Example example{.mover = board.mover(), .value_target = value_target};
  const CellSet moves = board.candidate_moves();
  moves.for_each([&](int cell) {
    if (cell == move.best && move.value > -value_proven) example.best_move = example.cells.size();
    example.cells.push_back(board.cell_lines(cell));
  });
  example.move_count = example.cells.size();

  const auto has_marks = [&](Line line) { return board.lines().feature(line, Mark::o) != 0; };
  board.free_cells().for_each([&](int cell) {
    if (!moves.contains(cell) && std::ranges::any_of(board.cell_lines(cell), has_marks)) {
      example.cells.push_back(board.cell_lines(cell));
    }
  });
  example.cells.shrink_to_fit();
  return example;
}

}  // namespace

std::vector<Cell> random_opening(int length, int margin, Random& random) {
  const auto draw = [&](int min, int max) {
    return std::uniform_int_distribution{min, max}(random);
  };
  const int patch = draw(4, 9);
  const int last = side - patch - margin;
  const Cell corner{.column = draw(margin, last), .row = draw(margin, last)};
  std::vector<Cell> cells(static_cast<std::size_t>(patch) * patch);
  for (int n = 0; n < std::ssize(cells); ++n) cells[n] = corner.moved(Cell::at_index(n, patch), 1);
  std::ranges::shuffle(cells, random);
  return {cells.begin(), cells.begin() + length};
}

void play_games(const Weights& weights, std::int64_t games, std::int64_t positions_per_move,
                Random& random, std::ostream& out) {
  TranspositionTable table{1 << 18};
  const auto search_in = [&](const Game& game, std::int64_t positions) {
    Effort effort = Effort::of_positions(positions);
    return search(Turn::of(game), weights, table, effort, random);
  };
  while (games > 0) {
    // Eight marks are too few for a five.
    const auto opening = random_opening(std::uniform_int_distribution{2, 8}(random), 0, random);
    Game game = *play_out(Rules::gomoku(), Mark::o, opening);
    // Some unbalanced openings pass as well, or the network would never learn what it misjudges.
    if (std::abs(search_in(game, 1).value) >= logit_scale && !with_probability(0.08, random))
      continue;

    out << opening.size();
    for (const Cell cell : opening) out << ' ' << cell.index(side);
    while (game.turn() && game.moves() < max_moves) {
      const auto [value, best] = search_in(game, positions_per_move);
      // A search mostly sees positions after second-rate moves, so the network must know those too.
      const bool explores = std::abs(value) < value_proven && with_probability(0.07, random);
      const int cell = explores ? sample_policy(weights, game, random) : best;
      out << ' ' << cell << ' ' << best << ' ' << value;
      game = after(game, cell);
    }
    out << '\n' << std::flush;
    --games;
  }
}

std::vector<Example> read_examples(std::istream& games) {
  std::vector<Example> examples;
  for (std::string line; std::getline(games, line);) {
    std::istringstream numbers{line};
    Board board{Turn::of({Rules::gomoku(), Mark::o})};
    int opening_length = 0;
    numbers >> opening_length;
    for (int cell = 0; opening_length-- > 0 && numbers >> cell;) board.play(cell);
    std::vector<PlayedMove> moves;
    for (PlayedMove move; numbers >> move.cell >> move.best >> move.value;) {
      move.is_forced = board.candidate_moves().to_vector().size() == 1;
      moves.push_back(move);
      board.play(move.cell);
    }

    const auto targets = value_targets(moves);
    for (auto n = moves.size(); n-- > 0;) {
      board.take_back();
      if (!is_tactical(board)) examples.push_back(example_of(board, moves[n], targets[n]));
    }
  }
  return examples;
}

}  // namespace tictactoe::server::training
