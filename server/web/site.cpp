#include "server/web/site.hpp"

#include <algorithm>
#include <array>

#include <boost/url/authority_view.hpp>
#include <boost/url/parse.hpp>
#include <fmt/format.h>

#include "common/net/address.hpp"
#include "server/web/page_files.hpp"

namespace tictactoe::server {
namespace {

namespace urls = boost::urls;

/// Nobody can register a name under these.
constexpr std::array local_domains{".local", ".lan", ".internal", ".home.arpa", ".localhost"};

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

/// Keeps a page from another site from playing in a visitor's name.
bool is_same_site(std::string_view origin, std::string_view host) {
  const auto url = urls::parse_uri(origin);
  if (!url || !url->has_authority() || !url->encoded_path().empty()) return false;
  const std::string_view default_port = url->scheme_id() == urls::scheme::https ? ":443" : ":80";
  return equal_ignoring_case(without_suffix(url->encoded_authority(), default_port),
                             without_suffix(host, default_port));
}

std::string_view content_type(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

WebReply file_at(std::string_view path, bool accepts_gzip) {
  if (path == "/") path = "/index.html";
  for (const auto& [name, content, gzipped] : page_files()) {
    if (path.starts_with('/') && path.substr(1) == name) {
      return {.status = 200,
              .body = std::string{accepts_gzip ? gzipped : content},
              .content_type = content_type(name),
              .is_gzipped = accepts_gzip};
    }
  }
  return {.status = 404, .body = "There is no such page. The game is at /.\n"};
}

}  // namespace

WebReply Site::answer(const WebRequest& request) const {
  if (!is_own_host(request.host)) {
    return {.status = 421,
            .body =
                "This server does not answer to that name. Use its IP address, or start it "
                "with --web-host NAME.\n"};
  }
  if (request.origin && !is_same_site(*request.origin, request.host)) {
    return {.status = 403, .body = "Requests from other sites are refused.\n"};
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {.status = 405, .body = "Only GET and HEAD are served.\n"};
  }

  // The page reads its own query, in which browsers leave characters that no URL may hold.
  const auto path = request.target.substr(0, request.target.find('?'));
  if (const Route route = route_for(path)) {
    const auto url = urls::parse_origin_form(request.target);
    if (!url) return {.status = 400, .body = "That is no valid address.\n"};
    Query query;
    for (const auto& [key, value, has_value] : url->params())
      query.emplace(to_lower(key), trim(value));
    try {
      return route(core_, query, log_);
    } catch (const StoreError& error) {
      log_(LogLevel::warn, fmt::format("Cannot read the store for {}: {}", path, error.what()));
      return {.status = 500, .body = "The games cannot be read.\n"};
    }
  }
  if (path == "/addresses") {
    WebReply reply{.status = 200};
    for (const auto& address : core_.addresses())
      reply.body += page_url({address.host, *address.web_port}) + '\n';
    return reply;
  }
  if (path != "/ws") return file_at(path, request.accepts_gzip);
  if (request.asks_for_websocket) return {.status = WebReply::switching_protocols};
  return {.status = 400, .body = "This path takes a WebSocket.\n"};
}

/// An outside site can point a name of its own at this machine, and its page could then read all
/// that is served under that name. Only programs that are no browsers send no Host at all.
bool Site::is_own_host(std::string_view host) const {
  const auto authority = urls::parse_authority(host);
  if (!authority || authority->has_userinfo()) return false;
  if (authority->host_type() != urls::host_type::name) return true;
  const std::string name = to_lower(authority->host());
  const auto relative = without_suffix(name, ".");
  return !name.contains('.') || std::ranges::any_of(local_domains, [&](auto domain) {
    return relative.ends_with(domain);
  }) || std::ranges::any_of(own_names_, [&](const std::string& own) {
    return equal_ignoring_case(without_suffix(own, "."), relative);
  });
}

std::string content_security_policy(std::string_view host) {
  // Older versions of Safari do not let 'self' cover a WebSocket. A policy has no way to write an
  // IPv6 address, so the brackets of one are not allowed here.
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-:";
  const bool can_be_named =
      !host.empty() && to_lower(host).find_first_not_of(allowed) == std::string::npos;
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
      "connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      can_be_named ? fmt::format(" ws://{0} wss://{0}", host) : "");
}

}  // namespace tictactoe::server
