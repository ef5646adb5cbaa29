#include "server/web/site.hpp"

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "server/web/page_files.hpp"
#include "server/web/spreadsheets.hpp"

namespace tictactoe::server {
namespace {

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

/// Keeps a page from another site from playing in a visitor's name.
bool is_same_site(std::string_view origin, std::string_view host) {
  const auto scheme = take_until(origin, ':');
  if (!origin.starts_with("//")) return false;
  const std::string_view default_port = equal_ignoring_case(scheme, "https") ? ":443" : ":80";
  return equal_ignoring_case(without_suffix(origin.substr(2), default_port),
                             without_suffix(host, default_port));
}

std::string_view content_type(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

WebReply file_at(std::string_view path) {
  if (path == "/") path = "/index.html";
  for (const auto& [name, content] : page_files()) {
    if (path.starts_with('/') && path.substr(1) == name) {
      return {.status = 200, .body = std::string{content}, .content_type = content_type(name)};
    }
  }
  return {.status = 404, .body = "There is no such page. The game is at /.\n"};
}

WebReply one_to_a_line(const std::vector<std::string>& urls) {
  WebReply reply{.status = 200};
  for (const auto& url : urls) reply.body += url + '\n';
  return reply;
}

std::optional<std::string_view> value_in(std::string_view query, std::string_view key) {
  while (!query.empty()) {
    auto pair = take_until(query, '&');
    if (equal_ignoring_case(take_until(pair, '='), key)) return pair;
  }
  return std::nullopt;
}

WebReply spreadsheet(std::string_view path, std::string_view query, Core& core) {
  const auto named = value_in(query, "tournament");
  if (!named && path == "/games.csv") return games_csv(core, std::nullopt);
  const auto tournament = TournamentName::parse(named.value_or(""));
  if (!tournament) return no_such_tournament();
  return path == "/games.csv" ? games_csv(core, tournament) : standings_csv(core, *tournament);
}

/// A policy has no way to write an IPv6 address, so the brackets of one are not among these.
bool is_host(std::string_view text) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-:";
  return !text.empty() && to_lower(text).find_first_not_of(allowed) == std::string::npos;
}

}  // namespace

WebReply answer(const WebRequest& request, const PageUrls& page_urls, Core& core) {
  if (request.origin && !is_same_site(*request.origin, request.host)) {
    return {.status = 403, .body = "Requests from other sites are refused.\n"};
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {.status = 405, .body = "Only GET and HEAD are served.\n"};
  }

  auto query = request.target;
  const auto path = take_until(query, '?');
  if (path == "/games.csv" || path == "/standings.csv") return spreadsheet(path, query, core);
  if (path == "/addresses") return one_to_a_line(page_urls());
  if (path != "/ws") return file_at(path);
  if (request.asks_for_websocket) return {.status = WebReply::switching_protocols};
  return {.status = 400, .body = "This path takes a WebSocket.\n"};
}

std::string content_security_policy(std::string_view host) {
  // Older versions of Safari do not let 'self' cover a WebSocket.
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
      "connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      is_host(host) ? fmt::format(" ws://{0} wss://{0}", host) : "");
}

}  // namespace tictactoe::server
