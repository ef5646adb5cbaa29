#include "common/protocol/grid.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/protocol/vocabulary.hpp"

namespace tictactoe {
namespace {

constexpr int max_size = 26;  // a column is one letter

}  // namespace

Grid::Grid(const Board& board) : size_{Board::size} {
  for (int row = 0; row < size_; ++row) {
    if (row > 0) text_ += '/';
    for (int column = 0; column < size_; ++column) {
      const auto mark = board.at({.column = column, .row = row});
      text_ += mark ? spell(*mark).front() : '.';
    }
  }
}

std::optional<Grid> Grid::parse(std::string_view text) {
  const auto size = static_cast<std::size_t>(std::ranges::count(text, '/')) + 1;
  if (size > max_size) return std::nullopt;
  auto rest = text;
  for (std::size_t n = 0; n < size; ++n) {
    const auto row = take_until(rest, '/');
    if (row.size() != size || row.find_first_not_of("OX.") != std::string_view::npos) {
      return std::nullopt;
    }
  }
  return Grid{static_cast<int>(size), text};
}

std::optional<Mark> Grid::at(Cell cell) const {
  const int row_length = size_ + 1;  // with its slash
  return parse_word<Mark>(std::string_view{text_}.substr(cell.index(row_length), 1));
}

std::string cell_name(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

bool looks_like_cell(std::string_view word) {
  if (!word.empty() && is_letter(word.front())) word.remove_prefix(1);
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

std::optional<Cell> parse_cell(std::string_view word, int board_size) {
  if (!looks_like_cell(word)) return std::nullopt;
  if (const auto number = parse_number(word, {1, std::int64_t{board_size} * board_size})) {
    return Cell::at_index(static_cast<int>(*number - 1), board_size);
  }
  const int column = to_lower(word.front()) - 'a';
  const auto row = parse_number(word.substr(1), {1, board_size});
  if (column < 0 || column >= board_size || !row) return std::nullopt;
  return Cell{.column = column, .row = static_cast<int>(*row - 1)};
}

std::string cell_rule(int board_size) {
  const Cell last{.column = board_size - 1, .row = board_size - 1};
  return fmt::format("A cell is 1 to {}, or a1 (top left) to {}.", board_size * board_size,
                     cell_name(last));
}

}  // namespace tictactoe
