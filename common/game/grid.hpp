#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/cell.hpp"
#include "common/game/mark.hpp"

namespace tictactoe {

/// Which marks stand where, under no rules. It is kept as it is sent, such as `O../.X./...`, so a
/// large board costs hardly more to send than a small one.
class Grid {
 public:
  /// The steps along which a run can lie.
  static constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

  Grid() : Grid{3, 3} {}
  Grid(int columns, int rows);

  static std::optional<Grid> parse(std::string_view text);
  const std::string& str() const { return text_; }

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
  }

  // Where the cells are small boards, one may be drawn: not free, and without a mark.
  std::optional<Mark> at(Cell cell) const;
  bool is_free(Cell cell) const { return text_[offset(cell)] == '.'; }
  bool full() const { return !text_.contains('.'); }

  /// In reading order.
  std::vector<Cell> free_cells() const;

  /// Without a mark, the cell is drawn.
  void set(Cell cell, std::optional<Mark> mark);
  void clear(Cell cell) { text_[offset(cell)] = '.'; }

  /// Every cell of each run of `need` or more that `mark` has, or would have, through `cell`.
  /// In reading order. It looks only along those runs.
  std::vector<Cell> runs_through(Cell cell, Mark mark, int need) const;

  bool operator==(const Grid&) const = default;

 private:
  int offset(Cell cell) const { return cell.index(columns_ + 1); }  // a row ends in a slash

  int columns_;
  int rows_;
  std::string text_;
};

}  // namespace tictactoe
