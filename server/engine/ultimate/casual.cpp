#include "server/engine/ultimate/casual.hpp"

#include <cmath>

#include "server/engine/ultimate/board.hpp"

namespace tictactoe::server::ultimate {
namespace {

constexpr double decisive = 1e12;

double odds_in_small_board(const Board& board, Move move) {
  if ((board.winning_places(move.small) & only(move.place)) != 0) return 2;
  return (board.blocking_places(move.small) & only(move.place)) != 0 ? 1.4 : 1;
}

/// For the player who has just moved.
double odds_of_sending(const Board& next) {
  if ((next.due() & next.deciding_for_mover()) != 0) return 1 / decisive;
  const double gives_small_board = (next.due() & next.ripe_for_mover()) != 0 ? 0.01 : 1;
  const double gives_choice = std::has_single_bit(next.due()) ? 1 : 0.01;
  return gives_small_board * gives_choice;
}

}  // namespace

Cell casual_move(const Turn& turn, Level level, Random& random) {
  const Board board{turn};
  std::vector<Move> moves;
  board.for_each_move([&](Move move) { moves.push_back(move); });
  const auto odds_of = [&](Move move) {
    Board next = board;
    next.play(move);
    if (next.last_move_won()) return decisive;
    const double odds = odds_in_small_board(board, move);
    return level == Level::easy ? odds : std::pow(odds, 6) * odds_of_sending(next);
  };
  return drawn_from(moves, odds_of, random).cell();
}

}  // namespace tictactoe::server::ultimate
