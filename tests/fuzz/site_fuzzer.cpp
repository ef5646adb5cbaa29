#include <algorithm>

#include "common/base/ascii.hpp"
#include "fuzz.hpp"
#include "server/web/site.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  auto rest = as_text(data, size);
  const auto target = take_until(rest, '\n');
  const auto origin = take_until(rest, '\n');
  const auto reply =
      server::answer({.method = "GET", .target = target, .host = "h:1", .origin = origin},
                     [] { return std::vector<std::string>{}; });
  require(reply.status == 403 || to_lower(origin).contains("://h:1"));
  require(std::ranges::count(server::content_security_policy(origin), ';') == 7);
  return 0;
}
