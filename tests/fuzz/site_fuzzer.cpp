#include <algorithm>

#include "common/base/ascii.hpp"
#include "fuzz.hpp"
#include "server/web/site.hpp"
#include "tests/fakes/counting_chance.hpp"
#include "tests/fakes/fake_searcher.hpp"
#include "tests/fakes/test_store.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  auto rest = as_text(data, size);
  const auto target = take_until(rest, '\n');
  const auto origin = take_until(rest, '\n');
  static test::CountingChance chance;
  static test::FakeSearcher searcher;
  static test::TestStore store;
  static server::Core core{{}, chance, searcher, store, [](auto, auto) {}, {}};
  static const server::Site site{core, {}, [](auto, auto) {}};
  const auto reply =
      site.answer({.method = "GET", .target = target, .host = "h:1", .origin = origin});
  // The second line also serves as a Host.
  const bool is_served =
      site.answer({.method = "GET", .target = "/", .host = origin}).status == 200;
  require(!is_served || !origin.ends_with(".com"));
  require(reply.status == 403 || to_lower(origin).contains("://h:1"));
  require(std::ranges::count(server::content_security_policy(origin), ';') == 7);
  return 0;
}
