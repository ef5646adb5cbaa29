// The server's core, fed by four connections. A line's first byte says who sends the rest, or
// what else happens.

#include <array>

#include "common/text/unicode.hpp"
#include "fuzz.hpp"
#include "server/core/hub.hpp"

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

struct CheckingLink final : server::Link {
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
  Counter chance;
  server::Hub hub{{.grace = Seconds{10}, .max_players = 4}, chance, [](auto, auto) {}};
  std::array<std::shared_ptr<CheckingLink>, 4> links;
  Time now;

  for (auto rest = as_text(data, size); !rest.empty();) {
    const auto line = take_until(rest, '\n');
    if (line.empty()) continue;
    auto& link = links[static_cast<unsigned char>(line.front()) % links.size()];
    if (!link || link->closed) {
      link = std::make_shared<CheckingLink>();
      link->id = hub.connect(link, hub.admit("address"), now);
    }
    if (line.substr(1) == "drop") {
      hub.disconnect(link->id, now);
    } else if (line.substr(1) == "wait") {
      now += Seconds{4};
    } else {
      hub.receive(link->id, std::string{line.substr(1)} + '\n', now);
      if (line.size() % 2 == 0) hub.flush();
    }
  }

  for (const auto& link : links) {
    if (link) hub.end_of_input(link->id, now);
  }
  hub.advance_to(now + hub.limits().grace);
  require(hub.empty());
  return 0;
}
