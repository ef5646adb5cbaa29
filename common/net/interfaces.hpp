#pragma once

#include <string>
#include <vector>

// What this host's interface list says. No packet is sent to find out.

namespace tictactoe {

/// The addresses at which other hosts can reach this one, those of the interface that has
/// the default route first.
std::vector<std::string> reachable_addresses();

/// The broadcast address of each IPv4 network, loopback's included.
std::vector<std::string> broadcast_addresses();

}  // namespace tictactoe
