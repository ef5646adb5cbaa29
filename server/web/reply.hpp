#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tictactoe::server {

struct BodyPiece {
  std::string bytes;
  bool is_last = false;
};

/// Makes the next piece of a body that is too long to hold, or nothing if that has failed.
using NextPiece = std::function<std::optional<BodyPiece>()>;

struct WebReply {
  static constexpr unsigned switching_protocols = 101;

  unsigned status = 0;
  std::string body;
  std::string_view content_type = "text/plain; charset=utf-8";
  NextPiece rest;  // if `body` is only the start
};

}  // namespace tictactoe::server
