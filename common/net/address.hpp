#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

/// Where a server is, as people write it: a name or an IP address, and a port.
struct Address {
  std::string host;
  std::uint16_t port = 0;

  bool operator==(const Address&) const = default;
};

inline constexpr std::string_view address_rule =
    "An address is host, host:port, [IPv6]:port or a bare IPv6 address, with a port of 1 to 65535.";

std::optional<Address> parse_address(std::string_view typed, std::uint16_t port_if_absent);

/// `host:port` or `[v6]:port`.
std::string to_string(const Address& address);

/// The shortest form that reaches this address when it is pasted into a shell.
std::string to_argument(const Address& address);

/// For a server whose web port is at this address.
std::string page_url(const Address& address);

bool is_ip_address(const std::string& host);

/// Whether the host is the machine that asks, whichever that is.
bool is_loopback(const std::string& host);

}  // namespace tictactoe
