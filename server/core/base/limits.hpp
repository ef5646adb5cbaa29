#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/base/time.hpp"

namespace tictactoe::server {

/// The limits that differ from one server to another.
struct Limits {
  Seconds grace{60};
  Seconds name_timeout{120};
  std::optional<Seconds> clock;  // of a room for two people that asks for none
  std::int64_t max_players = 10'000;
  std::int64_t max_per_address = 256;  // 0 for no limit
  std::int64_t max_overflow = 64;      // let into a full server, so that a player can come back
};

inline constexpr Seconds overflow_timeout{5};
inline constexpr int max_refusals_in_a_row = 100;

inline constexpr std::size_t max_unfinished_tournaments = 100;
inline constexpr std::size_t max_tables_in_memory = 100;
inline constexpr std::size_t max_games_in_memory = 10'000;  // without a file, or while it fails

inline constexpr std::size_t max_chats_per_window = 5;
inline constexpr Seconds chat_window{5};

/// A connection's turn ends with the command that brings the lines it has caused to this many.
inline constexpr std::size_t lines_per_turn = 256;

// Unsent output: of one connection, of all open ones, and of all that are closing. With what it
// takes to keep them, the last two stay within 64 MiB.
inline constexpr std::size_t max_backlog = std::size_t{256} << 10;
inline constexpr std::size_t max_open_backlogs = std::size_t{40} << 20;
inline constexpr std::size_t max_closing_backlogs = std::size_t{8} << 20;

}  // namespace tictactoe::server
