#include "client/core/session/table.hpp"

#include <algorithm>
#include <utility>

#include "common/protocol/tournament_terms.hpp"

namespace tictactoe::client {

std::optional<RoomName> Table::room_of(std::size_t row) const {
  return row < rows.size() && rows[row].cross ? rows[row].cross->room : std::nullopt;
}

const message::Standing* Table::opponent_of(std::size_t row) const {
  for (std::size_t other = 0; other < rows.size() && room_of(row); ++other) {
    if (other != row && room_of(other) == room_of(row)) return &rows[other];
  }
  return nullptr;
}

std::vector<std::string> Table::still_to_meet() const {
  std::vector<std::string> names;
  if (!own_row || !rows[*own_row].cross) return names;
  const auto& results = rows[*own_row].cross->results;
  for (std::size_t row = 0; row < std::min(rows.size(), results.size()); ++row) {
    const bool takes_part = rows[row].cross && rows[row].cross->status != EntrantStatus::withdrawn;
    if (row != own_row && takes_part && results[row].games < heading.games)
      names.push_back(rows[row].name);
  }
  return names;
}

std::optional<Table> TableReader::read(const Message& line, std::string_view entrant) {
  if (const auto* heading = std::get_if<message::Tournament>(&line)) arriving_ = Table{*heading};
  const auto* row = std::get_if<message::Standing>(&line);
  if (row && arriving_ && std::ssize(arriving_->rows) < entrant_counts.max) {
    if (row->name == entrant) arriving_->own_row = arriving_->rows.size();
    arriving_->rows.push_back(*row);
  }
  return std::holds_alternative<message::End>(line) ? std::exchange(arriving_, {}) : std::nullopt;
}

}  // namespace tictactoe::client
