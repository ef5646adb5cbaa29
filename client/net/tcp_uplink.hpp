#pragma once

#include <memory>

#include "client/core/uplink.hpp"
#include "common/asio/names.hpp"
#include "common/net/address.hpp"

namespace tictactoe::client {

std::unique_ptr<Uplink> make_tcp_uplink(asio::io_context& io, Address server);

}  // namespace tictactoe::client
