#include "common/game/grid.hpp"

#include <algorithm>
#include <cassert>

#include "common/base/ascii.hpp"

namespace tictactoe {

Grid::Grid(int columns, int rows)
    : columns_{columns}, rows_{rows}, text_((columns + 1) * rows - 1, '.') {
  for (int row = 0; row + 1 < rows; ++row) text_[offset({.column = columns, .row = row})] = '/';
}

std::optional<Grid> Grid::parse(std::string_view text) {
  constexpr std::size_t max_side = 26;  // a column's name is one letter
  const auto columns = std::min(text.find('/'), text.size());
  const auto rows = static_cast<std::size_t>(std::ranges::count(text, '/')) + 1;
  if (columns == 0 || columns > max_side || rows > max_side) return std::nullopt;

  auto rest = text;
  for (std::size_t n = 0; n < rows; ++n) {
    const auto row = take_until(rest, '/');
    if (row.size() != columns || row.find_first_not_of("OX.-") != std::string_view::npos) {
      return std::nullopt;
    }
  }
  Grid grid{static_cast<int>(columns), static_cast<int>(rows)};
  grid.text_ = text;
  return grid;
}

std::optional<Mark> Grid::at(Cell cell) const {
  assert(contains(cell));
  for (const Mark mark : both_marks) {
    if (text_[offset(cell)] == letter(mark)) return mark;
  }
  return std::nullopt;
}

std::vector<Cell> Grid::free_cells() const {
  std::vector<Cell> cells;
  for (int index = 0; index < columns_ * rows_; ++index) {
    if (const Cell cell = Cell::at_index(index, columns_); is_free(cell)) cells.push_back(cell);
  }
  return cells;
}

void Grid::set(Cell cell, std::optional<Mark> mark) {
  assert(contains(cell));
  text_[offset(cell)] = mark ? letter(*mark) : '-';
}

std::vector<Cell> Grid::runs_through(Cell cell, Mark mark, int need) const {
  const auto holds_mark = [&](Cell at) {
    return contains(at) && text_[offset(at)] == letter(mark);
  };

  std::vector<Cell> cells;
  for (const Cell step : directions) {
    int first = 0;
    int last = 0;
    while (holds_mark(cell.moved(step, first - 1))) --first;
    while (holds_mark(cell.moved(step, last + 1))) ++last;
    if (last - first + 1 < need) continue;
    for (int n = first; n <= last; ++n) cells.push_back(cell.moved(step, n));
  }
  std::ranges::sort(cells, {}, [this](Cell at) { return offset(at); });
  cells.erase(std::ranges::unique(cells).begin(), cells.end());  // runs meet in `cell`
  return cells;
}

}  // namespace tictactoe
