#include "common/game/position.hpp"

namespace tictactoe {

Position::Position(Rules rules)
    : board_{rules.has_small_boards() ? Board{Ultimate{}} : Board{InARow{rules}}} {}

const Grid& Position::cells() const {
  return std::visit([](const auto& board) -> const Grid& { return board.cells(); }, board_);
}

bool Position::allows(Cell cell) const {
  return std::visit([&](const auto& board) { return board.allows(cell); }, board_);
}

std::vector<Cell> Position::allowed_cells() const {
  auto allowed = cells().free_cells();
  std::erase_if(allowed, [this](Cell cell) { return !allows(cell); });
  return allowed;
}

bool Position::full() const {
  return std::visit([](const auto& board) { return board.full(); }, board_);
}

void Position::place(Mark mark, Cell cell) {
  std::visit([&](auto& board) { board.place(mark, cell); }, board_);
}

std::vector<Cell> Position::line_made_by(Mark mark, Cell cell) const {
  return std::visit([&](const auto& board) { return board.line_made_by(mark, cell); }, board_);
}

std::optional<SmallBoards> Position::smalls() const {
  const auto* ultimate = std::get_if<Ultimate>(&board_);
  return ultimate ? std::optional{ultimate->smalls()} : std::nullopt;
}

}  // namespace tictactoe
