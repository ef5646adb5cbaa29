#include "common/protocol/cell_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/ascii.hpp"

namespace tictactoe {

std::string cell_name(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::optional<Cell> parse_cell_name(std::string_view word, int columns, int rows) {
  if (word.empty()) return std::nullopt;
  const int column = to_lower(word.front()) - 'a';
  const auto row = parse_number(word.substr(1), {1, rows});
  if (column < 0 || column >= columns || !row) return std::nullopt;
  return Cell{.column = column, .row = static_cast<int>(*row - 1)};
}

std::string cell_names(std::span<const Cell> cells, char separator) {
  std::string names;
  for (const Cell cell : cells) {
    if (!names.empty()) names += separator;
    names += cell_name(cell);
  }
  return names;
}

std::optional<std::vector<Cell>> parse_cell_names(std::string_view names, char separator,
                                                  int columns, int rows) {
  std::vector<Cell> cells;
  while (!names.empty()) {
    const auto cell = parse_cell_name(take_until(names, separator), columns, rows);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  return cells;
}

bool looks_like_cell(std::string_view word) {
  if (!word.empty() && is_letter(word.front())) word.remove_prefix(1);
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

std::optional<Cell> parse_cell(std::string_view word, Rules board) {
  const auto number = parse_number(word, {1, board.cell_count()});
  if (number && board.is_classic())
    return Cell::at_index(static_cast<int>(*number - 1), board.columns());
  return parse_cell_name(word, board.columns(), board.rows());
}

std::string cell_rule(Rules board) {
  return fmt::format("A cell is {}a1 (top left) to {}.", board.is_classic() ? "1 to 9, or " : "",
                     cell_name({.column = board.columns() - 1, .row = board.rows() - 1}));
}

}  // namespace tictactoe
