#pragma once

#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// This is all that the ratings of one board say of one player.
struct PlayerPage {
  Rules board;
  message::Rating rating;
  std::vector<RatingAt> progress;  // from the rating with which everyone begins
  std::vector<message::Tally> opponents;
};

}  // namespace tictactoe::client
