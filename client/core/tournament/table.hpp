#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// A table is a tournament as the server last showed it.
struct Table {
  message::Tournament heading;
  std::vector<message::Standing> rows;
  std::optional<std::size_t> own_row;

  bool is_open() const { return heading.status == TournamentStatus::open; }
  bool is_finished() const { return heading.status == TournamentStatus::finished; }
  bool can_be_started() const { return is_open() || heading.paused; }

  /// Gives the room in which that entrant plays now.
  std::optional<RoomName> room_of(std::size_t row) const {
    return row < rows.size() && rows[row].cross ? rows[row].cross->room : std::nullopt;
  }

  bool operator==(const Table&) const = default;
};

}  // namespace tictactoe::client
