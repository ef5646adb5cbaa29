#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// A tournament as the server last showed it.
struct Table {
  message::Tournament heading;
  std::vector<message::Standing> rows;
  std::optional<std::size_t> own_row;

  bool is_open() const { return heading.status == TournamentStatus::open; }
  bool is_finished() const { return heading.status == TournamentStatus::finished; }

  /// The room in which that entrant plays now.
  std::optional<RoomName> room_of(std::size_t row) const;
  const message::Standing* opponent_of(std::size_t row) const;

  /// Whom the player has games left against, of those who have not withdrawn.
  std::vector<std::string> still_to_meet() const;

  bool operator==(const Table&) const = default;
};

/// Puts a table together from its lines.
class TableReader {
 public:
  /// The table, at its last line. `entrant` is the player's name, or empty for an organiser.
  std::optional<Table> read(const Message& line, std::string_view entrant);

 private:
  std::optional<Table> arriving_;
};

}  // namespace tictactoe::client
