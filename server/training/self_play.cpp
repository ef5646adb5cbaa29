#include "server/training/self_play.hpp"

#include <algorithm>
#include <cmath>

#include "server/engine/in_a_row/forced_win.hpp"
#include "server/engine/in_a_row/network.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

constexpr int side = Rules::gomoku().columns();

/// Longer games are nearly all drawn, and teach little.
constexpr int max_moves = 120;

Game after(const Game& game, Cell cell) { return *game.play(*game.turn(), cell); }

Game opened_with(const std::vector<int>& cells) {
  Game game{Rules::gomoku(), Mark::o};
  for (const int cell : cells) game = after(game, Cell::at_index(cell, side));
  return game;
}

}  // namespace

PlayedGame SelfPlay::play_game() {
  PlayedGame played{.opening = random_opening()};
  while (!is_even(opened_with(played.opening))) played.opening = random_opening();

  for (Game game = opened_with(played.opening); game.turn() && game.moves() < max_moves;) {
    const Choice choice = search(game, positions_a_move_);
    // A search mostly sees positions after second-rate moves, so the network must know those too.
    const bool is_trial = std::abs(choice.worth) < proven && happens(0.07, random_);
    const Cell cell = is_trial ? other_fair_move(game) : choice.cell;
    played.moves.push_back({cell.index(side), choice.cell.index(side), choice.worth});
    game = after(game, cell);
  }
  return played;
}

Choice SelfPlay::search(const Game& game, int positions) {
  Effort effort = Effort::of_positions(positions);
  return in_a_row::search(Turn::of(game), weights_, table_, effort, random_);
}

int SelfPlay::draw(int least, int most) {
  return std::uniform_int_distribution{least, most}(random_);
}

/// Too few marks for a five, in a patch anywhere on the board.
std::vector<int> SelfPlay::random_opening() {
  const int patch = draw(4, 9);
  const Cell corner{.column = draw(0, side - patch), .row = draw(0, side - patch)};
  std::vector<int> cells(static_cast<std::size_t>(patch) * patch);
  for (int n = 0; n < std::ssize(cells); ++n) {
    cells[n] = corner.moved(Cell::at_index(n, patch), 1).index(side);
  }
  std::ranges::shuffle(cells, random_);
  cells.resize(draw(2, 8));
  return cells;
}

/// Some uneven ones pass as well, or the network would never learn what it misjudges.
bool SelfPlay::is_even(const Game& game) {
  return std::abs(search(game, 1).worth) < per_logit || happens(0.08, random_);
}

/// Drawn by the moves' appeal, with the odds flattened.
Cell SelfPlay::other_fair_move(const Game& game) {
  const Board board{Turn::of(game)};
  const Summary summary = summarise(weights_, add_up_totals(weights_, board), board.mover());
  const auto moves = rated_moves(weights_, board, summary);
  const auto odds_of = [](Candidate move) { return std::exp(0.7 * move.appeal / per_logit); };
  return Cell::at_index(drawn_from(moves, odds_of, random_).cell, side);
}

}  // namespace tictactoe::server::training
