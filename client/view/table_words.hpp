#pragma once

#include <string>

#include "client/core/session/table.hpp"

// A tournament in words, for plain mode and the full screen alike.

namespace tictactoe::client {

std::string games_played_in(const Table& table);

/// Who is in, how many games are played, or who has won.
std::string progress_of(const Table& table);

/// The player's own place, and whom they have still to meet. Empty for an organiser.
std::string own_place_in(const Table& table);

/// Such as "playing Bob" or "away". Often empty.
std::string doing_of(const Table& table, std::size_t row);

/// The titles of the columns, and a line for each entrant. All are equally wide.
std::vector<std::string> lines_of(const Table& table, int widest_name);

/// All of it, as it is printed.
std::string table_text(const Table& table);

}  // namespace tictactoe::client
