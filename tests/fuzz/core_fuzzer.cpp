// The server's core, fed by four connections. A line's first byte says who sends the rest, or
// what else happens.

#include <array>

#include "common/text/unicode.hpp"
#include "fuzz.hpp"
#include "tests/fakes/counting_chance.hpp"
#include "tests/fakes/fake_thinker.hpp"
#include "tests/fakes/run_for.hpp"
#include "tests/fakes/test_store.hpp"

namespace {

using namespace tictactoe;

struct CheckingTransport final : server::Transport {
  void send(std::string_view lines) override {
    require(!closed && lines.ends_with("\r\n"));
    while (!lines.empty()) {
      auto line = take_until(lines, '\n');
      line.remove_suffix(1);
      require(line.size() <= max_line_bytes && printable(line) == line && parse_message(line));
    }
  }
  std::size_t backlog() const override { return 0; }
  void close() override { require(!std::exchange(closed, true)); }

  server::ConnectionId id{};
  bool closed = false;
};

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::CountingChance chance;
  test::FakeThinker thinker;
  test::TestStore store{size % 2 == 0 ? test::Keeping::as_in_a_file : test::Keeping::in_memory};
  std::optional<server::Core> core;
  std::array<std::shared_ptr<CheckingTransport>, 4> transports;
  Time now;
  const auto start = [&] {
    thinker.forget_all();
    transports = {};
    core.emplace(
        server::Limits{.grace = Seconds{10}, .max_players = 4}, chance, thinker, store,
        [](auto, auto) {}, now);
  };
  start();

  for (auto rest = as_text(data, size); !rest.empty();) {
    const auto line = take_until(rest, '\n');
    if (line.empty()) continue;
    const auto what = line.substr(1);
    auto& transport = transports[static_cast<unsigned char>(line.front()) % transports.size()];
    if (!transport || transport->closed) {
      transport = std::make_shared<CheckingTransport>();
      transport->id = core->connect(transport, "address", now);
    }
    if (what == "drop") {
      core->disconnect(transport->id, now);
    } else if (what == "wait") {
      test::run_for(*core, now, Seconds{4});
    } else if (what == "think") {
      thinker.answer_one(*core, now);
    } else if (what == "stall") {
      now += Seconds{4};
    } else if (what == "crash" && store.lasts()) {
      start();
    } else if (what == "disk") {
      store.is_full = !store.is_full;
    } else {
      core->receive(transport->id, std::string{what} + '\n', now);
      if (line.size() % 2 == 0) core->flush();
    }
  }

  store.is_full = false;
  for (const auto& transport : transports) {
    if (transport) core->end_of_input(transport->id, now);
  }
  test::run_for(*core, now, core->limits().grace + Seconds{1});
  // Two computers go on with their tournament when all people have left.
  const bool may_list_computers = as_text(data, size).contains(',');
  require((core->empty() && thinker.open.empty()) || may_list_computers);
  return 0;
}
