#include "client/core/tournament/table.hpp"

#include <algorithm>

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
    const bool takes_part = !rows[row].withdrawn;
    if (row != own_row && takes_part && results[row].games < heading.games)
      names.push_back(rows[row].name);
  }
  return names;
}

}  // namespace tictactoe::client
