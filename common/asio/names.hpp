#pragma once

// Short names for Asio's namespaces, without the cost of including it.

namespace boost::asio {
class io_context;
}

namespace boost::asio::ip {
class address;
}

namespace boost::system {
class error_code;
}

namespace tictactoe {

namespace asio = boost::asio;
using boost::system::error_code;

}  // namespace tictactoe
