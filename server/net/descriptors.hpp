#pragma once

#include <cstdint>

#include "server/core/base/limits.hpp"

namespace tictactoe::server {

/// How many sockets of each kind may be open. Together they fit the descriptor limit.
struct DescriptorShares {
  std::int64_t players = 0;
  std::int64_t overflow = 0;
  std::int64_t requests = 0;  // to the web port, until they have been read
  std::int64_t downloads = 0;
  std::int64_t closing = 0;
};

/// Raises this process's descriptor limit as far as `wanted` needs and the system allows.
DescriptorShares share_out_descriptors(const Limits& wanted);

}  // namespace tictactoe::server
