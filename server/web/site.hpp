#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/core.hpp"

namespace tictactoe::server {

struct WebRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  bool asks_for_websocket = false;
  bool accepts_gzip = false;
};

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
  WebReply spreadsheet(std::string_view path, const std::optional<std::string>& tournament) const;
  WebReply games_csv(std::optional<TournamentId> tournament) const;

  Core& core_;
  std::vector<std::string> own_names_;
  Log log_;
};

/// For the answer to a request with this Host header.
std::string content_security_policy(std::string_view host);

}  // namespace tictactoe::server
