#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "common/asio/names.hpp"

namespace tictactoe::server {

/// Names its executor, where tcp::socket keeps a type-erased one in itself and in each operation.
using Socket = asio::ip::tcp::socket::rebind_executor<asio::io_context::executor_type>::other;

}  // namespace tictactoe::server
