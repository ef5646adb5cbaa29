#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/protocol/command.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::client {

/// An organiser's part is held for this long after a drop, so that a laptop may sleep.
inline constexpr Seconds organisers_hold{3600};

struct ServerLocation {
  std::optional<Address> address;  // none for the server in this process
  bool hosts = false;              // whether that one lets others in
  std::string data_file;           // where it saves its games, if anywhere

  bool operator==(const ServerLocation&) const = default;
};

struct HostSettings {
  std::optional<std::string> bind;
  std::uint16_t port = default_port;
  std::optional<Seconds> grace;
  bool web = true;
  bool discovery = true;
  std::vector<std::string> web_hosts;

  bool operator==(const HostSettings&) const = default;
};

/// A plan is all that it takes to start a session. With a token, it is a seat to take back.
struct Plan {
  ServerLocation server;
  Name name;
  Command entry;
  bool takes_any_board = false;
  HostSettings host;
  std::string results_file;  // for a tournament's final table; may be empty
  std::optional<std::string> token;
  Seconds grace{};  // after which the server gives a dropped seat away; zero if it would sleep
  bool has_lapsed = false;  // so the seat is gone, unless the server stopped in time

  bool operator==(const Plan&) const = default;
};

}  // namespace tictactoe::client
