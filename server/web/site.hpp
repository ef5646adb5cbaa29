#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/core.hpp"
#include "server/web/reply.hpp"

// What the web port answers to a request. Decisions only: the HTTP is in server/net.

namespace tictactoe::server {

struct WebRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  bool asks_for_websocket = false;
};

/// Looks up where other machines can open the page, the likeliest first.
using PageUrls = std::function<std::vector<std::string>()>;

WebReply answer(const WebRequest& request, const PageUrls& page_urls, Core& core);

/// For the answer to a request with this Host header.
std::string content_security_policy(std::string_view host);

}  // namespace tictactoe::server
