#include "server/core/base/drawing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/core/base/wording.hpp"

namespace tictactoe::server {
namespace {

using Rows = std::vector<message::Info>;

Rows with_numbers(const Grid& grid) {
  Rows rows{{"     a   b   c"}};
  for (int row = 0; row < grid.rows(); ++row) {
    const auto shown = [&](int column) {
      const Cell cell{.column = column, .row = row};
      const auto mark = grid.at(cell);
      return mark ? std::string{spell(*mark)} : std::to_string(cell.index(grid.columns()) + 1);
    };
    rows.push_back({fmt::format("{}    {} | {} | {}", row + 1, shown(0), shown(1), shown(2))});
  }
  return rows;
}

bool starts_small_board(const message::State& state, int column_or_row) {
  return state.smalls && column_or_row > 0 && column_or_row % SmallBoards::side == 0;
}

/// The last move and a winning run are in brackets.
std::string shown(const message::State& state, Cell cell) {
  const auto mark = state.cells.at(cell);
  if (!mark) return " . ";
  const bool won = !state.smalls && std::ranges::count(state.line, cell) > 0;
  return won || state.last == cell ? fmt::format("[{}]", spell(*mark))
                                   : fmt::format(" {} ", spell(*mark));
}

Rows with_letters(const message::State& state) {
  Rows rows{{"   "}};
  for (int column = 0; column < state.cells.columns(); ++column) {
    rows[0].text +=
        fmt::format("{} {:c} ", starts_small_board(state, column) ? " " : "", 'a' + column);
  }
  for (int row = 0; row < state.cells.rows(); ++row) {
    if (starts_small_board(state, row)) rows.push_back({"   ---------+---------+---------"});
    auto& text = rows.emplace_back(fmt::format("{:2} ", row + 1)).text;
    for (int column = 0; column < state.cells.columns(); ++column) {
      if (starts_small_board(state, column)) text += '|';
      text += shown(state, {.column = column, .row = row});
    }
  }
  return rows;
}

/// Beside the first three rows of cells.
void add_small_boards(Rows& rows, std::string_view smalls) {
  rows[0].text += "   Small boards";
  for (int row = 1; !smalls.empty(); ++row) {
    const auto three = take_until(smalls, '/');
    rows[row].text += fmt::format("   {} {} {}", three[0], three[1], three[2]);
  }
}

}  // namespace

std::vector<message::Info> drawing(const message::State& state, Rules board) {
  Rows rows = board.is_classic() ? with_numbers(state.cells) : with_letters(state);
  if (state.smalls) {
    add_small_boards(rows, state.smalls->grid.str());
    if (!state.over()) rows.push_back({wording::where_due(*state.smalls)});
  }
  return rows;
}

}  // namespace tictactoe::server
