#pragma once

#include <optional>
#include <string_view>

// What the web port answers to a request. Decisions only: the HTTP is in server/net.

namespace tictactoe::server {

inline constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct WebRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  bool asks_for_websocket = false;
  bool past_limits = false;  // the connection is beyond --max-players or --max-per-address
};

struct WebReply {
  static constexpr unsigned switching_protocols = 101;

  unsigned status = 0;
  std::string_view body;
  std::string_view content_type = "text/plain; charset=utf-8";
};

inline constexpr WebReply not_http{.status = 400, .body = "This port takes HTTP.\n"};
inline constexpr WebReply request_too_large{.status = 431, .body = "The request is too large.\n"};
inline constexpr WebReply server_full{.status = 503, .body = "The server is full. Try later.\n"};

WebReply answer(const WebRequest& request);

}  // namespace tictactoe::server
