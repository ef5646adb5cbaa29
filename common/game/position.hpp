#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/game/boards/in_a_row.hpp"
#include "common/game/boards/ultimate.hpp"

namespace tictactoe {

/// The marks on a board, and what its rules make of them. Whose turn it is belongs to Game.
/// Each class in boards/ has these functions, and nothing outside this one tells them apart.
class Position {
 public:
  explicit Position(Rules rules);

  const Grid& cells() const;

  /// Whether the next mark may go into this cell, which must exist.
  bool allows(Cell cell) const;

  /// In reading order.
  std::vector<Cell> allowed_cells() const;

  /// Whether no cell is allowed.
  bool full() const;

  /// The cell must be allowed.
  void place(Mark mark, Cell cell);

  /// What wins the game for a mark that is, or would be, in this cell. Empty if nothing does.
  std::vector<Cell> line_made_by(Mark mark, Cell cell) const;

  /// Only a board that has them needs to say.
  std::optional<SmallBoards> smalls() const;

  bool operator==(const Position&) const = default;

 private:
  using Board = std::variant<InARow, Ultimate>;

  Board board_;
};

}  // namespace tictactoe
