#include "server/core/base/drawing.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/protocol/board_text.hpp"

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

}  // namespace

std::vector<message::Info> drawing(const message::State& state, Rules board) {
  if (board.is_classic()) return with_numbers(state.cells);
  Rows rows;
  for (auto& line : lettered_board(state)) rows.push_back({std::move(line)});
  return rows;
}

}  // namespace tictactoe::server
