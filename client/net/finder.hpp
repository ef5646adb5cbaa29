#pragma once

#include <functional>
#include <vector>

#include "client/core/setup/dialog.hpp"
#include "common/asio/names.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {

/// Runs the io_context until something has happened, or until the given time. It may throw.
using Wait = std::function<void(Time)>;

/// Broadcasts on each network of this host. Lists each server once, however many addresses it has.
std::vector<FoundServer> find_servers(asio::io_context& io, const Wait& wait);

}  // namespace tictactoe::client
