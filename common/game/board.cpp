#include "common/game/board.hpp"

#include <array>
#include <bit>
#include <cassert>

namespace tictactoe {
namespace {

constexpr unsigned bit(Cell cell) { return 1U << cell.index(Board::size); }

constexpr unsigned line_from(Cell start, int column_step, int row_step) {
  unsigned line = 0;
  for (int n = 0; n < Board::size; ++n) {
    line |= bit({.column = start.column + n * column_step, .row = start.row + n * row_step});
  }
  return line;
}

constexpr std::array lines{
    line_from({0, 0}, 1, 0), line_from({0, 1}, 1, 0),  line_from({0, 2}, 1, 0),  // rows
    line_from({0, 0}, 0, 1), line_from({1, 0}, 0, 1),  line_from({2, 0}, 0, 1),  // columns
    line_from({0, 0}, 1, 1), line_from({2, 0}, -1, 1),                           // diagonals
};

unsigned bits_in_lines(unsigned marks) {
  unsigned found = 0;
  for (const unsigned line : lines) {
    if ((marks & line) == line) found |= line;
  }
  return found;
}

std::vector<Cell> cells_of(unsigned bits) {
  std::vector<Cell> cells;
  for (int index = 0; index < Board::cell_count; ++index) {
    const Cell cell = Cell::at_index(index, Board::size);
    if ((bits & bit(cell)) != 0) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

std::optional<Mark> Board::at(Cell cell) const {
  assert(cell.column >= 0 && cell.column < size && cell.row >= 0 && cell.row < size);
  for (const Mark mark : both_marks) {
    if ((bits_[mark] & bit(cell)) != 0) return mark;
  }
  return std::nullopt;
}

int Board::mark_count() const { return std::popcount(key()); }

bool Board::has_line(Mark mark) const { return bits_in_lines(bits_[mark]) != 0; }

std::vector<Cell> Board::empty_cells() const { return cells_of(~(bits_.o | bits_.x)); }

std::vector<Cell> Board::cells_in_lines() const {
  return cells_of(bits_in_lines(bits_.o) | bits_in_lines(bits_.x));
}

Board Board::with(Mark mark, Cell cell) const {
  assert(!at(cell));
  Board next = *this;
  next.bits_[mark] = static_cast<std::uint16_t>(bits_[mark] | bit(cell));
  return next;
}

std::uint32_t Board::key() const { return std::uint32_t{bits_.o} << cell_count | bits_.x; }

}  // namespace tictactoe
