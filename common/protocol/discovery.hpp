#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/protocol/limits.hpp"

// The two datagrams with which a client finds servers on its network.

namespace tictactoe {

inline constexpr std::uint16_t discovery_port = default_port;

/// A question is padded to this size and an answer stays within it, so that a forged sender
/// address cannot turn a server into an amplifier.
inline constexpr std::size_t discovery_bytes = 256;

std::string discovery_question();
bool is_discovery_question(std::string_view datagram);

struct DiscoveryAnswer {
  std::string id;  // tells one server at two addresses from two servers
  std::uint16_t port = 0;
  std::int64_t waiting = 0;  // rooms, on the classic board
  std::string host_name;
  std::int64_t others = 0;  // rooms that wait on any other

  bool operator==(const DiscoveryAnswer&) const = default;
};

std::string to_datagram(const DiscoveryAnswer& answer);
std::optional<DiscoveryAnswer> parse_discovery_answer(std::string_view datagram);

}  // namespace tictactoe
