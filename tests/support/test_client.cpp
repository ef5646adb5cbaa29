#include "tests/support/test_client.hpp"

#include <utility>

#include "common/base/take_front.hpp"

namespace tictactoe::test {
namespace {

constexpr const char* hello = "HELLO protocol=1 :Hello.";
constexpr const char* welcome = "WELCOME token=abc grace=60 :Ann";

Lines entering(const std::string& state, const std::string& role) {
  return {"ROOM room=den you=" + role, "SEAT mark=O status=here :Ann",
          "SEAT mark=X status=here :Bob", state};
}

}  // namespace

std::optional<client::Transport::Event> FakeTransport::next_event() { return take_front(events); }

TestClient::TestClient(std::string_view entry, bool with_person)
    : session{transport,
              {.name = Name::parse("Ann").value(),
               .entry = parse_command(entry).value(),
               .waits_for_next_opponent = with_person},
              [this](const client::News& news, const client::Table& before) {
                if (listener) listener(news, before);
                const auto* refusal = std::get_if<client::Refusal>(&news);
                if (refusal) refusals.push_back(refusal->why);
              },
              now} {}

void TestClient::hears(const Lines& lines) {
  for (const auto& line : lines)
    transport.events.emplace_back(client::Transport::Received{line + "\r\n"});
  session.update(now);
}

void TestClient::loses_link() {
  transport.events.emplace_back(client::Transport::Broke{"Refused."});
  session.update(now);
}

void TestClient::pass(Clock::duration time) {
  const Time end = now + time;
  while (now < end) {
    now = std::min(end, session.next_deadline());
    session.update(now);
  }
}

Lines TestClient::sent() {
  Lines lines = lines_of(std::exchange(transport.sent, {}));
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("PING"); });
  return lines;
}

void TestClient::is_welcomed() {
  hears({hello, welcome});
  sent();
}

void TestClient::waits() {
  is_welcomed();
  hears(
      {"ROOM room=den you=O", "SEAT mark=O status=here :Ann", "WAITING :Waiting for an opponent."});
}

void TestClient::is_seated(const std::string& state, const std::string& role) {
  is_welcomed();
  hears(entering(state, role));
}

void TestClient::resumes(const std::string& state) {
  pass(Seconds{1});
  hears({hello});
  EXPECT_EQ(sent(), Lines{"RESUME abc"});
  hears({welcome});
  hears(entering(state, "O"));
}

}  // namespace tictactoe::test
