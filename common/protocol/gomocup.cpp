#include "common/protocol/gomocup.hpp"

#include <climits>

#include <fmt/format.h>

#include "common/base/ascii.hpp"

namespace tictactoe::gomocup {

std::optional<Cell> parse_cell(std::string_view text) {
  const auto column = parse_number(trim(take_until(text, ',')), {.max = INT_MAX});
  const auto row = parse_number(trim(text), {.max = INT_MAX});
  if (!column || !row) return std::nullopt;
  return Cell{.column = static_cast<int>(*column), .row = static_cast<int>(*row)};
}

std::string cell_text(Cell cell) { return fmt::format("{},{}", cell.column, cell.row); }

}  // namespace tictactoe::gomocup
