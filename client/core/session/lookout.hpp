#pragma once

#include <string>
#include <vector>

#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// The PLAY that meets whoever waits in that room, and meets them again after either has left.
command::Play entry_for(const message::Listing& listing);

/// Such as "waiting in den, 30 s a move".
std::string terms_of(const message::Listing& listing);

/// Keeps a waiting player's list of the others who wait.
class Lookout {
 public:
  Time next_look() const { return next_look_; }

  /// What to send at next_look().
  command::List look(Time now);

  void note(const message::Listing& listing);

  /// At the end of the server's answer. True if the list has changed.
  bool complete();

  const std::vector<message::Listing>& rooms() const { return rooms_; }

 private:
  std::vector<message::Listing> rooms_;
  std::vector<message::Listing> arriving_;
  Time next_look_;
};

}  // namespace tictactoe::client
