#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "server/net/core_runner.hpp"
#include "server/net/timed_sockets.hpp"
#include "server/web/site.hpp"

namespace tictactoe::server {

/// Answers one HTTP request on each accepted socket: with what the site has, or by speaking the
/// line protocol over a WebSocket from then on.
class WebPort {
 public:
  WebPort(asio::io_context& io, CoreRunner& runner, TimedSockets& closing, Site site,
          std::int64_t max_requests, std::int64_t max_downloads);

  void serve(Socket socket, std::string address);

 private:
  class Exchange;
  class Download;

  bool has_room_for_download();

  CoreRunner& runner_;
  TimedSockets& closing_;
  Site site_;
  TimedSockets requests_;
  std::int64_t max_downloads_;
  std::vector<std::weak_ptr<Download>> downloads_;
};

}  // namespace tictactoe::server
