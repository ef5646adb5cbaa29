#include "common/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tictactoe {
namespace {

template <class Action>
void for_each_address(int family, const Action& action) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};
  for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
    const bool up = (entry->ifa_flags & IFF_UP) != 0;
    if (up && entry->ifa_addr && entry->ifa_addr->sa_family == family) action(*entry);
  }
}

in_addr ipv4_of(const sockaddr* address) {
  return reinterpret_cast<const sockaddr_in*>(address)->sin_addr;
}

std::string to_text(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size());
}

}  // namespace

std::vector<std::string> reachable_addresses() {
  std::vector<std::string> addresses;
  std::vector<std::string> unplugged;  // such as an idle container bridge
  const auto add = [&](const ifaddrs& entry, std::string address) {
    if ((entry.ifa_flags & IFF_LOOPBACK) != 0) return;
    ((entry.ifa_flags & IFF_RUNNING) != 0 ? addresses : unplugged).push_back(std::move(address));
  };
  for_each_address(AF_INET, [&](const ifaddrs& entry) {
    const in_addr address = ipv4_of(entry.ifa_addr);
    add(entry, to_text(AF_INET, &address));
  });
  for_each_address(AF_INET6, [&](const ifaddrs& entry) {
    const in6_addr& address = reinterpret_cast<const sockaddr_in6*>(entry.ifa_addr)->sin6_addr;
    // A link-local address needs the name of an interface on the other player's machine.
    if (!IN6_IS_ADDR_LINKLOCAL(&address)) add(entry, to_text(AF_INET6, &address));
  });
  return addresses.empty() ? unplugged : addresses;
}

std::vector<std::string> broadcast_addresses() {
  std::vector<std::string> addresses;
  for_each_address(AF_INET, [&](const ifaddrs& entry) {
    if ((entry.ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)) == 0) return;
    // From the mask, because the list's own broadcast field is unset on many networks.
    const in_addr broadcast{ipv4_of(entry.ifa_addr).s_addr | ~ipv4_of(entry.ifa_netmask).s_addr};
    auto text = to_text(AF_INET, &broadcast);
    if (std::ranges::count(addresses, text) == 0) addresses.push_back(std::move(text));
  });
  return addresses;
}

}  // namespace tictactoe
