#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "server/engine/turn.hpp"

namespace tictactoe::server::ultimate {

/// A bit for each of nine places in a small board, or for each of the nine small boards.
using Nine = std::uint16_t;

inline constexpr Nine all_nine = 0x1FF;

constexpr Nine only(int index) { return static_cast<Nine>(1U << index); }

void for_each_in(Nine set, const auto& visit) {
  for (unsigned rest = set; rest != 0; rest &= rest - 1) visit(std::countr_zero(rest));
}

struct Move {
  std::uint8_t small = 0;
  std::uint8_t place = 0;

  static Move at(int small, int place) {
    return {static_cast<std::uint8_t>(small), static_cast<std::uint8_t>(place)};
  }
  Cell cell() const {
    return SmallBoards::cell_at(Cell::at_index(small, 3), Cell::at_index(place, 3));
  }
};

/// A position of Ultimate in bits, small enough to copy for every playout.
class Board {
 public:
  explicit Board(const Turn& turn);

  Mark mover() const { return static_cast<Mark>(mover_); }

  /// The small boards in which the mover may play. None once the game is over.
  Nine due() const { return due_; }
  Nine free_places(int small) const { return all_nine & ~(marks_[0][small] | marks_[1][small]); }
  bool last_move_won() const { return last_move_won_; }

  /// The places that would win a small board for the mover, and those that would for the waiter.
  Nine winning_places(int small) const { return winning_places(mover_, small); }
  Nine blocking_places(int small) const { return winning_places(1 - mover_, small); }

  /// The open small boards that the mover can win with one move, and those that the waiter can.
  Nine ripe_for_mover() const { return ripe_[mover_]; }
  Nine ripe_for_waiter() const { return ripe_[1 - mover_]; }

  /// Of those, the ones that would also win the game.
  Nine deciding_for_mover() const { return ripe_[mover_] & completing[won_[mover_]]; }
  Nine deciding_for_waiter() const { return ripe_[1 - mover_] & completing[won_[1 - mover_]]; }

  /// The places that let the opponent play anywhere.
  Nine closed() const { return all_nine & ~open_; }

  void for_each_move(const auto& visit) const {
    for_each_in(due_, [&](int small) {
      for_each_in(free_places(small), [&](int place) { visit(Move::at(small, place)); });
    });
  }

  void play(Move move) {
    const bool wins_small = (completing[marks_[mover_][move.small]] & only(move.place)) != 0;
    marks_[mover_][move.small] |= only(move.place);
    if (wins_small) {
      last_move_won_ = (completing[won_[mover_]] & only(move.small)) != 0;
      won_[mover_] |= only(move.small);
    }
    if (wins_small || free_places(move.small) == 0) open_ &= static_cast<Nine>(~only(move.small));
    note_ripeness(move.small);
    due_ = (open_ & only(move.place)) != 0 ? only(move.place) : open_;
    if (last_move_won_) due_ = 0;
    mover_ = 1 - mover_;
  }

 private:
  /// For each set of marks, the places that would complete a line with them.
  static const std::array<Nine, all_nine + 1> completing;

  Nine winning_places(int side, int small) const {
    return completing[marks_[side][small]] & free_places(small);
  }

  void note_ripeness(int small) {
    for (const int side : {0, 1}) {
      const int ripe = winning_places(side, small) != 0 ? only(small) : 0;
      ripe_[side] = static_cast<Nine>(((ripe_[side] & ~only(small)) | ripe) & open_);
    }
  }

  // The sides are indices here, which spares a playout a branch at every use.
  std::array<std::array<Nine, 9>, 2> marks_{};
  std::array<Nine, 2> won_{};
  std::array<Nine, 2> ripe_{};
  Nine open_ = 0;
  Nine due_ = 0;
  int mover_;
  bool last_move_won_ = false;
};

}  // namespace tictactoe::server::ultimate
