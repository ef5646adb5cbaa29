#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "server/engine/types.hpp"

namespace tictactoe::server::ultimate {

/// Has a bit for each place in a small board, or for each of the nine small boards.
using Bitboard = std::uint16_t;

inline constexpr Bitboard full_bitboard = 0x1FF;

constexpr Bitboard bit(int index) { return static_cast<Bitboard>(1U << index); }

void for_each_in(Bitboard set, const auto& visit) {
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

/// Holds a position of Ultimate in bitboards, and is small enough to copy for every playout.
class Board {
 public:
  explicit Board(const Turn& turn) : mover_{std::to_underlying(turn.mover)} {
    const SmallBoards smalls = *turn.position.smalls();
    for (int small = 0; small < 9; ++small) {
      const Cell name = Cell::at_index(small, 3);
      for (int place = 0; place < 9; ++place) {
        if (const auto mark = turn.position.cells().at(Move::at(small, place).cell())) {
          marks_[std::to_underlying(*mark)][small] |= bit(place);
        }
      }
      if (const auto winner = smalls.grid.at(name)) won_[std::to_underlying(*winner)] |= bit(small);
      if (smalls.grid.is_free(name)) open_ |= bit(small);
      if (smalls.is_due(name)) due_ |= bit(small);
      update_winnable(small);
    }
  }

  Mark mover() const { return static_cast<Mark>(mover_); }

  /// Returns the small boards in which the mover may play. There are none once the game is over.
  Bitboard due() const { return due_; }
  Bitboard free_places(int small) const {
    return full_bitboard & ~(marks_[0][small] | marks_[1][small]);
  }
  bool last_move_won() const { return last_move_won_; }

  /// Returns the places that would win a small board for the mover.
  Bitboard winning_places(int small) const { return winning_places(mover_, small); }

  /// These return the open small boards that a player can win with one move.
  Bitboard winnable_by_mover() const { return winnable_[mover_]; }
  Bitboard winnable_by_opponent() const { return winnable_[1 - mover_]; }

  /// Returns the small boards in which the opponent could win the game with one move.
  Bitboard decisive_for_opponent() const {
    return winnable_[1 - mover_] & completing[won_[1 - mover_]];
  }

  /// Returns the places that give the opponent a free move.
  Bitboard closed() const { return full_bitboard & ~open_; }

  bool is_free_move() const { return !std::has_single_bit(due_); }
  bool can_win_small() const { return (due_ & winnable_[mover_]) != 0; }
  bool can_win_game() const { return (due_ & winnable_[mover_] & completing[won_[mover_]]) != 0; }
  bool wins_small(Move move) const { return (winning_places(move.small) & bit(move.place)) != 0; }
  bool blocks_small(Move move) const {
    return (winning_places(1 - mover_, move.small) & bit(move.place)) != 0;
  }

  void for_each_move(const auto& visit) const {
    for_each_in(due_, [&](int small) {
      for_each_in(free_places(small), [&](int place) { visit(Move::at(small, place)); });
    });
  }

  void play(Move move) {
    const bool wins = (completing[marks_[mover_][move.small]] & bit(move.place)) != 0;
    marks_[mover_][move.small] |= bit(move.place);
    if (wins) {
      last_move_won_ = (completing[won_[mover_]] & bit(move.small)) != 0;
      won_[mover_] |= bit(move.small);
    }
    if (wins || free_places(move.small) == 0) open_ &= static_cast<Bitboard>(~bit(move.small));
    update_winnable(move.small);
    due_ = (open_ & bit(move.place)) != 0 ? bit(move.place) : open_;
    if (last_move_won_) due_ = 0;
    mover_ = 1 - mover_;
  }

  Board after(Move move) const {
    Board next = *this;
    next.play(move);
    return next;
  }

 private:
  /// For each set of marks, this holds the places that would complete a line with them.
  static constexpr auto completing = [] {
    std::array<Bitboard, full_bitboard + 1> places{};
    // Each octal digit is a row.
    for (const unsigned line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {
      for (unsigned marks = 0; marks < places.size(); ++marks) {
        if (std::has_single_bit(line & ~marks))
          places[marks] |= static_cast<Bitboard>(line & ~marks);
      }
    }
    return places;
  }();

  Bitboard winning_places(int side, int small) const {
    return completing[marks_[side][small]] & free_places(small);
  }

  void update_winnable(int small) {
    for (const int side : {0, 1}) {
      const int winnable = winning_places(side, small) != 0 ? bit(small) : 0;
      winnable_[side] = static_cast<Bitboard>(((winnable_[side] & ~bit(small)) | winnable) & open_);
    }
  }

  // The sides are indices here, which spares a playout a branch at every use.
  std::array<std::array<Bitboard, 9>, 2> marks_{};
  std::array<Bitboard, 2> won_{};
  std::array<Bitboard, 2> winnable_{};
  Bitboard open_ = 0;
  Bitboard due_ = 0;
  int mover_;
  bool last_move_won_ = false;
};

}  // namespace tictactoe::server::ultimate
