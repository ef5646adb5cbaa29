#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/core.hpp"

// The files that the web port makes on request: spreadsheets, game records and QR codes.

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
  bool is_gzipped = false;
  std::string file_name;  // of a file to be saved; it needs no quoting
};

/// Its keys are in lower case.
using Query = std::map<std::string, std::string>;

/// Throws StoreError.
using Route = WebReply (*)(Core& core, const Query& query, const Log& log);

/// None for any other path.
Route route_for(std::string_view path);

}  // namespace tictactoe::server
