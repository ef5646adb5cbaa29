#pragma once

#include <cstdint>
#include <vector>

#include "common/net/address.hpp"
#include "common/protocol/discovery.hpp"
#include "common/protocol/message.hpp"

// What the client can find out before it plays.

namespace tictactoe::client {

struct FoundServer {
  Address address;
  DiscoveryAnswer answer;
};

struct RoomList {
  std::vector<message::Listing> rooms;
  std::int64_t total = 0;
};

}  // namespace tictactoe::client
