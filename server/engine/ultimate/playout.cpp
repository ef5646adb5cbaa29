#include "server/engine/ultimate/playout.hpp"

namespace tictactoe::server::ultimate {
namespace {

/// Those that are also preferred, if there are any.
Nine narrowed(Nine set, int preferred) {
  return (set & preferred) != 0 ? static_cast<Nine>(set & preferred) : set;
}

/// It never gives the game away if it need not. Mostly it also wins a small board where it can,
/// and sends the opponent neither anywhere nor to win one.
Move quick_move(const Board& board, QuickDice& dice) {
  const int small = dice.one_of(narrowed(board.due(), board.ripe_for_mover()));
  const Nine deciding = board.deciding_for_waiter();
  const unsigned percent = dice.below(100);
  Nine places = board.free_places(small);
  places = narrowed(places, deciding != 0 ? ~(deciding | board.closed()) : all_nine);
  places = narrowed(places, percent < 70 ? board.winning_places(small) : all_nine);
  places = narrowed(places, percent < 80 ? ~board.closed() : all_nine);
  places = narrowed(places, percent < 50 ? ~board.ripe_for_waiter() : all_nine);
  return Move::at(small, dice.one_of(places));
}

}  // namespace

constinit const std::array<QuickDice::Members, all_nine + 1> QuickDice::members = [] {
  std::array<Members, all_nine + 1> all{};
  for (unsigned set = 0; set < all.size(); ++set) {
    for (std::uint8_t index = 0; index < 9; ++index) {
      if ((set & only(index)) != 0) all[set].indices[all[set].count++] = index;
    }
  }
  return all;
}();

float play_out(Board board, QuickDice& dice) {
  const Mark first = board.mover();
  while (board.due() != 0) {
    if ((board.due() & board.deciding_for_mover()) != 0) return board.mover() == first ? 1 : 0;
    board.play(quick_move(board, dice));
  }
  return 0.5;
}

}  // namespace tictactoe::server::ultimate
