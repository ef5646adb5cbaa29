// The server's core, fed by four connections. A line's first byte says who sends the rest, or
// what else happens.

#include <array>

#include "common/text/unicode.hpp"
#include "fuzz.hpp"
#include "tests/fakes/fake_thinker.hpp"

namespace {

using namespace tictactoe;

/// Tokens are short, so that the fuzzer finds them.
struct Counter final : server::Chance {
  Mark first_turn() override { return both_marks[pick(2)]; }
  std::size_t pick(std::size_t count) override { return ++picks % count; }
  std::string token() override { return std::to_string(++tokens); }

  std::size_t picks = 0;
  int tokens = 0;
};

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

void run_for(server::Core& core, Time& now, Seconds time) {
  const Time end = now + time;
  while (core.next_deadline() <= end) core.advance_to(now = std::max(now, core.next_deadline()));
  now = end;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Counter chance;
  test::FakeThinker thinker;
  server::Core core{{.grace = Seconds{10}, .max_players = 4}, chance, thinker, [](auto, auto) {}};
  std::array<std::shared_ptr<CheckingTransport>, 4> transports;
  Time now;

  for (auto rest = as_text(data, size); !rest.empty();) {
    const auto line = take_until(rest, '\n');
    if (line.empty()) continue;
    auto& transport = transports[static_cast<unsigned char>(line.front()) % transports.size()];
    if (!transport || transport->closed) {
      transport = std::make_shared<CheckingTransport>();
      transport->id = core.connect(transport, "address", now);
    }
    if (line.substr(1) == "drop") {
      core.disconnect(transport->id, now);
    } else if (line.substr(1) == "wait") {
      run_for(core, now, Seconds{4});
    } else if (line.substr(1) == "think") {
      thinker.answer_one(core, now);
    } else if (line.substr(1) == "stall") {
      now += Seconds{4};
    } else {
      core.receive(transport->id, std::string{line.substr(1)} + '\n', now);
      if (line.size() % 2 == 0) core.flush();
    }
  }

  for (const auto& transport : transports) {
    if (transport) core.end_of_input(transport->id, now);
  }
  run_for(core, now, core.limits().grace + Seconds{1});
  require(core.empty() && thinker.open.empty());
  return 0;
}
