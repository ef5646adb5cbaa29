#pragma once

#include <string>

#include "server/net/brief_sockets.hpp"
#include "server/net/core_runner.hpp"
#include "server/net/descriptors.hpp"
#include "server/net/downloads.hpp"
#include "server/web/site.hpp"

namespace tictactoe::server {

/// Answers one HTTP request on each accepted socket: with a file of the page, or by speaking the
/// line protocol over a WebSocket from then on. All use of Beast is behind this class.
class WebPort {
 public:
  WebPort(asio::io_context& io, CoreRunner& runner, BriefSockets& closing,
          const DescriptorShares& shares, PageUrls page_urls);

  void serve(Socket socket, std::string address);

 private:
  class Exchange;

  CoreRunner& runner_;
  BriefSockets& closing_;
  PageUrls page_urls_;
  BriefSockets requests_;
  Downloads downloads_;
};

}  // namespace tictactoe::server
