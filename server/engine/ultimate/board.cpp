#include "server/engine/ultimate/board.hpp"

#include <utility>

namespace tictactoe::server::ultimate {

constinit const std::array<Nine, all_nine + 1> Board::completing = [] {
  std::array<Nine, all_nine + 1> places{};
  for (const unsigned line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {  // a digit a row
    for (unsigned marks = 0; marks < places.size(); ++marks) {
      if (std::has_single_bit(line & ~marks)) places[marks] |= static_cast<Nine>(line & ~marks);
    }
  }
  return places;
}();

Board::Board(const Turn& turn) : mover_{std::to_underlying(turn.mover)} {
  const SmallBoards smalls = *turn.position.smalls();
  for (int small = 0; small < 9; ++small) {
    const Cell name = Cell::at_index(small, 3);
    for (int place = 0; place < 9; ++place) {
      if (const auto mark = turn.position.cells().at(Move::at(small, place).cell())) {
        marks_[std::to_underlying(*mark)][small] |= only(place);
      }
    }
    if (const auto winner = smalls.grid.at(name)) won_[std::to_underlying(*winner)] |= only(small);
    if (smalls.grid.is_free(name)) open_ |= only(small);
    if (smalls.is_due(name)) due_ |= only(small);
    note_ripeness(small);
  }
}

}  // namespace tictactoe::server::ultimate
