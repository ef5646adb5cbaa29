#pragma once

#include "common/net/address.hpp"
#include "common/protocol/discovery.hpp"

namespace tictactoe::client {

struct FoundServer {
  Address address;
  DiscoveryAnswer answer;
};

}  // namespace tictactoe::client
