#include "server/training/examples.hpp"

#include <algorithm>
#include <cmath>

#include "server/engine/in_a_row/forced_win.hpp"
#include "server/engine/in_a_row/network.hpp"
#include "server/engine/in_a_row/search.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

/// Each search's opinion, blended with those of the later ones up to a move that was only a trial.
/// Later searches know more, but the game's mistakes make them noisy.
std::vector<float> chances(const std::vector<PlayedMove>& moves) {
  constexpr float trust_in_later = 0.7F;
  std::vector<float> blended(moves.size());
  for (auto n = moves.size(); n-- > 0;) {
    const PlayedMove& move = moves[n];
    const float logit = std::clamp(static_cast<float>(move.worth) / per_logit, -20.0F, 20.0F);
    blended[n] = 1 / (1 + std::exp(-logit));
    if (n + 1 < moves.size() && move.cell == move.best && std::abs(move.worth) < proven) {
      blended[n] = std::lerp(blended[n], 1 - blended[n + 1], trust_in_later);
    }
  }
  return blended;
}

bool is_settled_without_network(Board& board) {
  Effort effort = Effort::of_positions(1);
  return board.has_at_least(Threat::five, board.waiter()) || win_by_fours(board, effort);
}

Example example_of(const Board& board, const PlayedMove& move, float chance) {
  Example example{.mover = board.mover(), .chance = chance};
  const CellSet moves = board.sensible_moves();
  moves.for_each([&](int cell) {
    if (cell == move.best && move.worth > -proven) example.best_move = example.stars.size();
    example.stars.push_back(board.star(cell));
  });
  example.move_count = example.stars.size();

  const auto has_marks = [&](Line line) { return board.lines().view(line, Mark::o) != 0; };
  board.free_cells().for_each([&](int cell) {
    if (!moves.contains(cell) && std::ranges::any_of(board.star(cell), has_marks)) {
      example.stars.push_back(board.star(cell));
    }
  });
  example.stars.shrink_to_fit();
  return example;
}

}  // namespace

std::vector<Example> examples_from(const PlayedGame& game) {
  Board board{Turn::of({Rules::gomoku(), Mark::o})};
  for (const int cell : game.opening) board.play(cell);
  const auto chance = chances(game.moves);
  std::vector<Example> examples;
  for (std::size_t n = 0; n < game.moves.size(); ++n) {
    if (!is_settled_without_network(board)) {
      examples.push_back(example_of(board, game.moves[n], chance[n]));
    }
    board.play(game.moves[n].cell);
  }
  return examples;
}

}  // namespace tictactoe::server::training
