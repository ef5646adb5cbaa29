#include <algorithm>

#include "common/base/ascii.hpp"
#include "fuzz.hpp"
#include "server/web/site.hpp"
#include "tests/fakes/counting_chance.hpp"
#include "tests/fakes/fake_thinker.hpp"
#include "tests/fakes/test_store.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  auto rest = as_text(data, size);
  const auto target = take_until(rest, '\n');
  const auto origin = take_until(rest, '\n');
  static test::CountingChance chance;
  static test::FakeThinker thinker;
  static test::TestStore store;
  static server::Core core{{}, chance, thinker, store, [](auto, auto) {}, {}};
  const auto reply = server::answer(
      {.method = "GET", .target = target, .host = "h:1", .origin = origin},
      [] { return std::vector<std::string>{}; }, core);
  require(reply.status == 403 || to_lower(origin).contains("://h:1"));
  require(std::ranges::count(server::content_security_policy(origin), ';') == 7);
  return 0;
}
