#include "client/core/controls/named_cell.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tictactoe::client {
namespace {

std::string why_no_number(const message::State& state) {
  const auto free = state.cells.free_cells();
  const auto example = std::ranges::find_if(
      free, [&](Cell cell) { return state.smalls->is_due(SmallBoards::board_of(cell)); });
  return fmt::format("Any open small board will do, so name the cell, such as {}.",
                     cell_name(example == free.end() ? Cell{} : *example));
}

}  // namespace

std::optional<Cell> numbered_small_board(const message::State& state) {
  if (!state.smalls || state.over()) return std::nullopt;
  const auto open = state.smalls->grid.free_cells();
  return open.size() == 1 ? open.front() : state.smalls->next;
}

void play_named_cell(std::string_view word, Session& session) {
  if (!session.may_move()) return;
  const Rules board = session.room().board();
  const message::State& state = *session.room().state;
  const auto number = parse_number(word, {1, 9});
  if (const auto cell = parse_cell(word, board)) {
    session.move(*cell);
  } else if (!number || !state.smalls) {
    session.refuse(fmt::format("There is no cell {}. {}", word, cell_rule(board)));
  } else if (const auto small = numbered_small_board(state)) {
    const Cell place = Cell::at_index(static_cast<int>(*number - 1), SmallBoards::side);
    session.move(SmallBoards::cell_at(*small, place));
  } else {
    session.refuse(why_no_number(state));
  }
}

}  // namespace tictactoe::client
