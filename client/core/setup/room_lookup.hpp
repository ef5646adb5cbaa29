#pragma once

#include <optional>

#include "client/core/link/link.hpp"
#include "client/core/setup/findings.hpp"

namespace tictactoe::client {

/// Asks a server for its rooms, on a connection of its own.
class RoomLookup {
 public:
  RoomLookup(Transport& transport, Time now);
  RoomLookup(const RoomLookup&) = delete;
  RoomLookup& operator=(const RoomLookup&) = delete;
  ~RoomLookup() { transport_.hang_up(); }

  /// The list, once it is complete. Throws Failure.
  std::optional<RoomList> update(Time now);
  Time next_deadline() const { return deadline_; }

 private:
  /// True at the list's end.
  bool take(const Message& message);

  Transport& transport_;
  Time deadline_;
  MessageReader reader_;
  RoomList list_;
};

}  // namespace tictactoe::client
