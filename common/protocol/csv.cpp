#include "common/protocol/csv.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"

namespace tictactoe::csv {

std::string text(std::string_view from_player) {
  const bool looks_like_formula = from_player.find_first_of("=+-@") == 0;
  std::string cell = looks_like_formula ? "\"'" : "\"";
  for (const char byte : from_player) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

std::string standings(std::span<const message::Standing> rows) {
  auto file = fmt::format("{}rank,name,points,won,drawn,lost\r\n", byte_order_mark);
  for (const auto& row : rows) {
    const auto& [won, drawn, lost] = row.outcomes;
    file += fmt::format("{},{},{},{},{},{}\r\n", row.rank, text(row.name),
                        points_text(row.outcomes.half_points()), won, drawn, lost);
  }
  return file;
}

}  // namespace tictactoe::csv
