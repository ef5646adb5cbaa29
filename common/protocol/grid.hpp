#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/game/board.hpp"

namespace tictactoe {

/// A board as the wire shows it, such as `O../.X./...`. It has a size but knows no rules.
class Grid {
 public:
  Grid() : Grid{Board{}} {}
  explicit Grid(const Board& board);

  static std::optional<Grid> parse(std::string_view text);

  int size() const { return size_; }
  std::optional<Mark> at(Cell cell) const;
  const std::string& str() const { return text_; }

  bool operator==(const Grid&) const = default;

 private:
  Grid(int size, std::string_view text) : size_{size}, text_{text} {}

  int size_;
  std::string text_;
};

/// Such as `b2`.
std::string cell_name(Cell cell);

/// Whether a word has the form of a cell, on a board of any size: `5`, `b2`, but also `z99`.
bool looks_like_cell(std::string_view word);

std::optional<Cell> parse_cell(std::string_view word, int board_size);

/// A sentence on which cells exist.
std::string cell_rule(int board_size);

}  // namespace tictactoe
