#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>

#include "common/game/mark.hpp"

// The features, and the store, refer to each other's things only by these.

namespace tictactoe::server {

enum class ConnectionId : std::int64_t {};
enum class PlayerId : std::int64_t {};
enum class RoomId : std::int64_t {};
enum class TournamentId : std::int64_t {};

/// Two entrants of a tournament, by their place in the order of entry. The earlier one plays O.
struct Pairing {
  std::size_t o = 0;
  std::size_t x = 0;

  static Pairing of(std::size_t one, std::size_t another) {
    return {std::min(one, another), std::max(one, another)};
  }
  std::size_t operator[](Mark mark) const { return mark == Mark::o ? o : x; }
  auto operator<=>(const Pairing&) const = default;
};

}  // namespace tictactoe::server
