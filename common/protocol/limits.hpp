#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "common/base/ascii.hpp"

// The numbers that both ends of a connection rely on.

namespace tictactoe {

inline constexpr int protocol_version = 1;
inline constexpr int protocol_release = 3;  // rises when a server understands more
inline constexpr std::uint16_t default_port = 7133;
inline constexpr std::size_t max_line_bytes = 1024;
inline constexpr std::size_t max_listed = 50;  // lines in a list of rooms, games or the like
inline constexpr Range clock_seconds{.min = 1, .max = 600};
inline constexpr Range grace_seconds{.min = 0, .max = 1'000'000};
inline constexpr Range silence_seconds{.min = 1, .max = 300};

/// How long a room or a tournament waits for its people after a restart.
inline constexpr std::chrono::days longest_sleep{7};

}  // namespace tictactoe
