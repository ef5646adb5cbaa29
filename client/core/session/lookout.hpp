#pragma once

#include <vector>

#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// Keeps a waiting player's list of the others who wait.
class Lookout {
 public:
  Time next_look() const { return next_look_; }

  /// To be called when LIST is sent, at next_look().
  void look(Time now);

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
