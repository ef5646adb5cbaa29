#include "common/net/address.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe {
namespace {

bool is_ipv6(std::string_view host) {
  const std::string without_zone{take_until(host, '%')};
  in6_addr parsed{};
  return inet_pton(AF_INET6, without_zone.c_str(), &parsed) == 1;
}

bool is_host(std::string_view host) {
  const auto allowed = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view{".-_:%"}.contains(c);
  };
  return !host.empty() && std::ranges::all_of(host, allowed) &&
         (!host.contains(':') || is_ipv6(host));
}

}  // namespace

std::optional<Address> parse_address(std::string_view typed, std::uint16_t port_if_absent) {
  auto host = trim(typed);
  std::optional<std::int64_t> port = port_if_absent;

  const bool has_port = host.contains("]:") || std::ranges::count(host, ':') == 1;
  if (has_port) {
    const auto colon = host.rfind(':');
    port = parse_number(host.substr(colon + 1), {1, UINT16_MAX});
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);

  if (!port || *port == 0 || !is_host(host)) return std::nullopt;
  return Address{.host = std::string{host}, .port = static_cast<std::uint16_t>(*port)};
}

std::string to_string(const Address& address) {
  if (address.host.contains(':')) return fmt::format("[{}]:{}", address.host, address.port);
  return fmt::format("{}:{}", address.host, address.port);
}

std::string to_argument(const Address& address) {
  if (address.port == default_port) return address.host;
  // A shell would take the brackets of [v6]:port for a pattern.
  if (address.host.contains(':')) return fmt::format("{} --port {}", address.host, address.port);
  return to_string(address);
}

std::string page_url(const Address& address) {
  return fmt::format("http://{}/", to_string(address));
}

bool is_ip_address(const std::string& host) {
  in_addr parsed{};
  return inet_pton(AF_INET, host.c_str(), &parsed) == 1 || is_ipv6(host);
}

bool is_loopback(const std::string& host) {
  return equal_ignoring_case(host, "localhost") || host == "::1" ||
         (is_ip_address(host) && host.starts_with("127."));
}

}  // namespace tictactoe
