#pragma once

#include <memory>

#include "client/core/link/transport.hpp"
#include "common/asio/names.hpp"
#include "common/net/address.hpp"

namespace tictactoe::client {

std::unique_ptr<Transport> make_tcp_transport(asio::io_context& io, Address server);

}  // namespace tictactoe::client
