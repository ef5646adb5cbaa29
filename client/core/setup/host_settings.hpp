#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/base/time.hpp"

namespace tictactoe::client {

/// For the server inside --host.
struct HostSettings {
  std::optional<std::string> bind;
  std::uint16_t port = 0;
  std::optional<Seconds> grace;
  bool web = true;
  bool discovery = true;

  bool operator==(const HostSettings&) const = default;
};

}  // namespace tictactoe::client
