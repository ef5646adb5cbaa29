#include "common/protocol/board_text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tictactoe {
namespace {

bool starts_small_board(const message::State& state, int column_or_row) {
  return state.smalls && column_or_row > 0 && column_or_row % SmallBoards::side == 0;
}

std::string letters(const message::State& state) {
  std::string text = "   ";
  for (int column = 0; column < state.cells.columns(); ++column) {
    text += fmt::format("{} {:c} ", starts_small_board(state, column) ? " " : "", 'a' + column);
  }
  return text;
}

std::string row_text(const message::State& state, int row) {
  auto text = fmt::format("{:2} ", row + 1);
  for (int column = 0; column < state.cells.columns(); ++column) {
    if (starts_small_board(state, column)) text += '|';
    text += state.cells.at({column, row}) ? mark_text(state, {column, row}) : " . ";
  }
  return text;
}

/// Beside the first three rows of cells.
void add_small_boards(std::vector<std::string>& lines, const message::State& state) {
  lines[0] += "   Small boards";
  std::string_view smalls = state.smalls->grid.str();
  for (int row = 0; row < SmallBoards::side; ++row) {
    lines[row + 1] += "  ";
    for (int column = 0; const char sign : take_until(smalls, '/')) {
      const bool wins = std::ranges::count(state.line, Cell{column++, row}) > 0;
      lines[row + 1] += wins ? fmt::format("[{}]", sign) : fmt::format(" {} ", sign);
    }
  }
  if (!state.over()) lines.push_back(where_due(*state.smalls));
}

}  // namespace

std::string mark_text(const message::State& state, Cell cell) {
  const auto mark = spell(*state.cells.at(cell));
  if (!state.smalls && std::ranges::count(state.line, cell) > 0) return fmt::format("[{}]", mark);
  return state.last == cell ? fmt::format("({})", mark) : fmt::format(" {} ", mark);
}

std::vector<std::string> lettered_board(const message::State& state) {
  std::vector<std::string> lines{letters(state)};
  for (int row = 0; row < state.cells.rows(); ++row) {
    if (starts_small_board(state, row)) lines.emplace_back("   ---------+---------+---------");
    lines.push_back(row_text(state, row));
  }
  if (state.smalls) add_small_boards(lines, state);
  for (auto& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

std::string where_due(const SmallBoards& smalls) {
  if (!smalls.next) return "The move is due in any small board that is not won or full.";
  return fmt::format("The move is due in the small board from {} to {}.",
                     cell_name(SmallBoards::cell_at(*smalls.next, {0, 0})),
                     cell_name(SmallBoards::cell_at(*smalls.next, {2, 2})));
}

}  // namespace tictactoe
