#pragma once

#include <string>
#include <vector>

#include "client/core/past/replay.hpp"

// Past games in words.

namespace tictactoe::client {

struct GameList {
  std::vector<message::PastGame> games;  // newest first
  bool may_have_more = true;
};

/// Such as "2026-12-26 14:05", in local time.
std::string when_of(const message::PastGame& game);

/// Such as "Ann won on time. Bob sent no move."
std::string result_of(const message::PastGame& game);

/// Such as "Move 3 of 9: O at b2." The position must have arrived.
std::string caption_of(const Replay& replay);

}  // namespace tictactoe::client
