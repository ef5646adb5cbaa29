#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/cell.hpp"
#include "common/game/rules.hpp"

namespace tictactoe {

/// Such as `b2`.
std::string cell_name(Cell cell);

/// The inverse of cell_name(), in any letter case, for a board of that size.
std::optional<Cell> parse_cell_name(std::string_view word, int columns, int rows);

std::string cell_names(std::span<const Cell> cells, char separator);

/// The inverse of cell_names(). Nothing if one of them is no cell of that board.
std::optional<std::vector<Cell>> parse_cell_names(std::string_view names, char separator,
                                                  int columns, int rows);

/// Whether a word has the form of a cell, on a board of any size: `5`, `b2`, but also `z99`.
bool looks_like_cell(std::string_view word);

/// A cell as a player gives it: its name, or on the classic board its number.
std::optional<Cell> parse_cell(std::string_view word, Rules board);

/// A sentence on which cells exist.
std::string cell_rule(Rules board);

}  // namespace tictactoe
