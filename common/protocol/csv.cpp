#include "common/protocol/csv.hpp"

#include <fmt/format.h>

#include "common/text/unicode.hpp"

namespace tictactoe::csv {

std::string text(std::string_view from_player) {
  // Spreadsheets in East Asia take the full-width signs for a formula too.
  constexpr std::u32string_view formula_signs = U"=+-@＝＋－＠";
  std::string cell = "\"";
  // One that separates by semicolons pays no heed to quotes that begin in the middle of its cell.
  bool may_begin_cell = true;
  for (const char32_t next : decode(from_player)) {
    if (may_begin_cell && formula_signs.contains(next)) cell += '\'';
    cell += next == '"' ? "\"\"" : encode(next);
    const bool is_passed_over = next == ' ' || next == '"';
    may_begin_cell = next == ';' || next == ',' || (may_begin_cell && is_passed_over);
  }
  return cell + '"';
}

std::string standings(std::span<const message::Standing> rows) {
  auto file =
      fmt::format("{}rank,name,points,won,drawn,lost,unplayed,withdrawn\r\n", byte_order_mark);
  for (const auto& row : rows) {
    const auto& [won, drawn, lost] = row.outcomes;
    file += fmt::format("{},{},{},{},{},{},{},{}\r\n", row.rank, text(row.name),
                        points_text(row.outcomes.half_points()), won, drawn, lost, row.unplayed,
                        row.withdrawn ? "yes" : "");
  }
  return file;
}

std::string ratings(std::span<const message::Rating> rows) {
  auto file = fmt::format("{}rank,name,rating,games\r\n", byte_order_mark);
  for (const auto& row : rows) {
    file += fmt::format("{},{},{},{}\r\n", row.rank, text(row.name), row.rating, row.games);
  }
  return file;
}

std::string file_name(const message::Tournament& tournament, std::string_view content) {
  const bool is_whole = tournament.status == TournamentStatus::finished && !tournament.cancelled;
  return fmt::format("{}-{}{}.csv", tournament.name.str(), content, is_whole ? "" : "-partial");
}

}  // namespace tictactoe::csv
