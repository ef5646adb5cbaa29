#pragma once

#include <memory>
#include <vector>

#include "client/core/link/transport.hpp"
#include "client/core/lookup/lookup.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/asio/names.hpp"
#include "common/net/address.hpp"

namespace tictactoe::client {

std::unique_ptr<Transport> make_tcp_transport(asio::io_context& io, Address server);

/// Broadcasts on each network of this host. Lists each server once, however many addresses it has.
std::vector<FoundServer> find_servers(asio::io_context& io, const Wait& wait);

}  // namespace tictactoe::client
