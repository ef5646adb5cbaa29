#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/message.hpp"
#include "common/text/player_text.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {

/// A table is a tournament as the server last showed it.
struct Table {
  message::Tournament heading;
  std::vector<message::Standing> rows;
  std::optional<std::size_t> own_row;
  Time seen;  // The server does not send the table again for the time that passes.

  bool is_open() const { return heading.status == TournamentStatus::open; }
  bool is_finished() const { return heading.status == TournamentStatus::finished; }
  bool can_be_started() const { return is_open() || heading.paused; }

  bool is_partial() const { return !is_open() && (!is_finished() || heading.cancelled); }

  /// A leaver's games are not among them until they are written off, at the end.
  std::int64_t games_in_all() const {
    return heading.forecast ? heading.played + heading.forecast->due : heading.total;
  }

  /// Gives the table with the time that is left now.
  Table at(Time now) const {
    Table table = *this;
    if (heading.left && !heading.paused)
      table.heading.left = time_left<Seconds>(seen + *heading.left, now);
    table.seen = now;
    return table;
  }

  /// Gives the row of the entrant for whom that one waits.
  std::optional<std::size_t> awaited_by(std::size_t row) const {
    const auto found = std::ranges::find_if(rows, [&](const message::Standing& other) {
      return other.cross && rows[row].cross && other.cross->entrant == rows[row].cross->awaits;
    });
    return found == rows.end() ? std::nullopt : std::optional<std::size_t>{found - rows.begin()};
  }

  /// Finds an entrant by a name as it was typed.
  std::optional<std::size_t> row_of(std::string_view typed) const {
    const auto name = RecordedName::parse(typed);
    for (std::size_t row = 0; name && row < rows.size(); ++row) {
      if (fold_case(rows[row].name) == fold_case(name->str())) return row;
    }
    return std::nullopt;
  }

  /// Gives the room in which that entrant plays now.
  std::optional<RoomName> room_of(std::size_t row) const {
    return row < rows.size() && rows[row].cross ? rows[row].cross->room : std::nullopt;
  }

  bool operator==(const Table& other) const {
    return heading == other.heading && rows == other.rows;
  }
};

}  // namespace tictactoe::client
