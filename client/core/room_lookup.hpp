#pragma once

#include <optional>

#include "client/core/channel.hpp"
#include "client/core/findings.hpp"

namespace tictactoe::client {

/// Asks a server for its rooms, on a connection of its own.
class RoomLookup {
 public:
  RoomLookup(Transport& transport, Time now) : channel_{transport, now} {}

  /// The list, once it is complete. Throws Failure.
  std::optional<RoomList> update(Time now);
  Time next_deadline() const { return channel_.next_deadline(); }

 private:
  void take(const Message& message);

  Channel channel_;
  RoomList list_;
  bool complete_ = false;
};

}  // namespace tictactoe::client
