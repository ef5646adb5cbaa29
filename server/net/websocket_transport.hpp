#pragma once

#include <string>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/core_runner.hpp"
#include "server/net/timed_sockets.hpp"

namespace tictactoe::server {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

/// Accepts the upgrade, and speaks the line protocol with one line to a message.
void serve_websocket(Socket socket, const HttpRequest& upgrade, std::string address,
                     CoreRunner& runner, TimedSockets& closing);

}  // namespace tictactoe::server
