#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/session/known_room.hpp"
#include "client/core/tournament/table.hpp"

// Plain mode and the full screen both say these things.

namespace tictactoe::client {

inline constexpr std::string_view ultimate_in_short =
    "Your cell picks the small board of the next move.";
inline constexpr std::string_view paused_in_game =
    "The tournament is paused until more players are back.";

/// A cell of the classic board goes by its number.
std::string cell_text(Cell cell, Rules board);
std::string hint_text(Cell cell, Rules board);
std::string all_time_text(const Score& score, const KnownRoom& room);
std::string offer_text(const message::Offer& offer, const KnownRoom& room);

/// Gives a time such as "2026-12-26 14:05".
std::string local_time_text(std::int64_t unix_time);

std::string games_played_in(const Table& table);

/// Says who is in, how many games are played, or who has won.
std::string progress_of(const Table& table);

/// Says what a paused tournament waits for. It is empty for any other.
std::string_view pause_of(const Table& table);

/// Gives the player's own place, and whom they have still to meet. It is empty for an organiser.
std::string own_place_in(const Table& table);

/// Gives words such as "playing Bob", "away" or "finished", or none.
std::string activity_of(const Table& table, std::size_t row);

/// Gives the titles of the columns and a line for each entrant, all of one width. Names are cut so
/// that it is at most `width`.
std::vector<std::string> lines_of(const Table& table, int width);

/// These explain the free points, and why an early leaver has no points.
std::vector<std::string> footnotes_of(const Table& table);

std::string table_text(const Table& table);

}  // namespace tictactoe::client
