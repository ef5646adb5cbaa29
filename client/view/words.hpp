#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/lookup/player_page.hpp"
#include "client/core/session/known_room.hpp"
#include "client/core/tournament/table.hpp"

// Plain mode and the full screen both say these things.

namespace tictactoe::client {

inline constexpr std::string_view ultimate_in_short =
    "Your cell picks the small board of the next move.";

/// A cell of the classic board goes by its number.
std::string cell_text(Cell cell, Rules board);
std::string hint_text(Cell cell, Rules board);

/// Says how many moves no player has chosen. It is empty if there are none.
std::string laid_text(const message::State& state, const KnownRoom& room);
std::string all_time_text(const Score& score, const KnownRoom& room);
std::string offer_text(const message::Offer& offer, const KnownRoom& room);

/// Gives a sentence such as "Your rating: 1516 (+16)."
std::string rating_text(const message::Rating& rating);

/// Gives words such as "1516 (+16), place 2, 12 games".
std::string summary_of(const PlayerPage& page);

/// Gives the titles of the columns and a line for each opponent, none wider than `width`.
std::vector<std::string> lines_of(const std::vector<message::Tally>& opponents, int width);

/// Says where a rating lies between the player's lowest and highest, from 0 to 1.
double share_of(std::int64_t rating, const PlayerPage& page);

/// Gives a time such as "2026-12-26 14:05".
std::string local_time_text(std::int64_t unix_time);

std::string games_played_in(const Table& table);

/// Says who is in, how many games are played, or who has won.
std::string progress_of(const Table& table);

/// Says what time or how many games are left, or before the start what the entrants can expect.
std::string forecast_of(const Table& table);

/// Tells an entrant who is in a game what time is left, or how many of their games.
std::string left_for_entrant(const Table& table);

/// Says for whom a paused tournament waits. It is empty for any other.
std::string pause_of(const Table& table);

/// Says for whom the player waits, if for anybody.
std::string wait_of(const Table& table);

/// Names those who take longest for a move. It is empty for an entrant, and once it is over.
std::string slowest_in(const Table& table);

/// Gives the player's own place, and whom they have still to meet. It is empty for an organiser.
std::string own_place_in(const Table& table);

/// Gives words such as "playing Bob", "away" or "finished", or none.
std::string activity_of(const Table& table, std::size_t row);

/// Gives the titles of the columns and a line for each entrant, all of one width. Names are cut so
/// that it is at most `width`, and wins, draws and losses are left out before they get too short.
std::vector<std::string> lines_of(const Table& table, int width);

/// These explain the free points, and why an early leaver has no points.
std::vector<std::string> footnotes_of(const Table& table);

std::string table_text(const Table& table);

}  // namespace tictactoe::client
