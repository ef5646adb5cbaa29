#pragma once

#include <cstddef>
#include <cstdint>

#include "common/base/time.hpp"

namespace tictactoe::server {

/// The limits that the server's options set.
struct Limits {
  Seconds grace{60};
  Seconds name_timeout{120};
  std::int64_t max_players = 10'000;
  std::int64_t max_per_address = 256;  // 0 for no limit
};

inline constexpr int max_refusals_in_a_row = 100;
inline constexpr std::size_t max_backlog_kib = 256;
inline constexpr std::size_t max_listings = 50;

inline constexpr std::size_t max_chats_per_window = 5;
inline constexpr Seconds chat_window{5};

/// A full server still lets this many in for this long, so that a dropped player can come back.
inline constexpr std::int64_t max_overflow_connections = 64;
inline constexpr Seconds overflow_timeout{5};

}  // namespace tictactoe::server
