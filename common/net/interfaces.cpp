#include "common/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <map>
#include <memory>
#include <sstream>

#include "common/base/ascii.hpp"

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

/// Which columns of one of the kernel's routing tables say what.
struct RouteTable {
  const char* path;
  std::size_t interface;
  std::size_t prefix;  // a mask or a length, all zeros for a default route
  std::size_t metric;
  int metric_base;
};

/// The interface of the cheapest default route, if there is one. A VPN that takes all traffic
/// usually does so by other routes, or in another table.
std::string default_interface() {
  for (const RouteTable& table : {RouteTable{"/proc/self/net/route", 0, 7, 6, 10},
                                  RouteTable{"/proc/self/net/ipv6_route", 9, 1, 5, 16}}) {
    std::map<std::uint64_t, std::string> by_metric;
    std::ifstream file{table.path};
    for (std::string line; std::getline(file, line);) {
      std::istringstream words{line};
      const std::vector<std::string> row{std::istream_iterator<std::string>{words}, {}};
      if (row.size() < 10 || row[table.prefix].find_first_not_of('0') != std::string::npos)
        continue;
      by_metric.emplace(std::stoull(row[table.metric], nullptr, table.metric_base),
                        row[table.interface]);
    }
    if (!by_metric.empty()) return by_metric.begin()->second;
  }
  return {};
}

}  // namespace

std::vector<std::string> reachable_addresses() {
  const std::string preferred = default_interface();
  std::vector<std::string> addresses;
  std::ptrdiff_t preferred_count = 0;
  std::vector<std::string> unplugged;  // such as an idle container bridge
  const auto add = [&](const ifaddrs& entry, std::string address) {
    if ((entry.ifa_flags & IFF_LOOPBACK) != 0) return;
    std::string_view label = entry.ifa_name;  // eth0, or eth0:1 for a further address
    if ((entry.ifa_flags & IFF_RUNNING) == 0) {
      unplugged.push_back(std::move(address));
    } else if (take_until(label, ':') == preferred) {
      addresses.insert(addresses.begin() + preferred_count++, std::move(address));
    } else {
      addresses.push_back(std::move(address));
    }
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
