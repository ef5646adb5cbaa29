#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/web/downloads.hpp"

namespace tictactoe::server {

struct WebRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  bool asks_for_websocket = false;
  bool accepts_gzip = false;
};

/// What the web port answers to a request. It only decides: the HTTP is in server/net.
class Site {
 public:
  /// `own_names` are served beside the names that only a local network has.
  Site(Core& core, std::vector<std::string> own_names, Log log)
      : core_{core}, own_names_{std::move(own_names)}, log_{std::move(log)} {}

  WebReply answer(const WebRequest& request) const;

 private:
  bool is_own_host(std::string_view host) const;

  Core& core_;
  std::vector<std::string> own_names_;
  Log log_;
};

/// For the answer to a request with this Host header.
std::string content_security_policy(std::string_view host);

}  // namespace tictactoe::server
