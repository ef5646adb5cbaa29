#include "tests/support/test_client.hpp"

#include <utility>

#include "common/base/take_front.hpp"
#include "tests/support/played.hpp"

namespace tictactoe::test {

std::optional<client::Transport::Event> FakeTransport::next_event() { return take_front(events); }

TestClient::TestClient(std::string_view entry, bool with_person)
    : TestClient{
          {.identity = {Name::parse("Ann").value()},
           .entry = parse_command(entry).value(),
           .patience = with_person ? client::Patience::until_told : client::Patience::for_the_grace,
           .seeks_opponents = with_person}} {}

TestClient::TestClient(client::SessionSettings settings)
    : session{transport, std::move(settings),
              [this](const client::News& news, const client::Session& told) {
                if (listener) listener(news, told.room());
                if (const auto* refusal = std::get_if<client::Refusal>(&news)) {
                  refusals.push_back(refusal->why);
                } else if (const auto* notice = std::get_if<client::Notice>(&news)) {
                  notices.push_back(notice->text);
                }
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
  hears({"HELLO protocol=1 release=2 :Hello.", "WELCOME token=abc grace=60 :Ann"});
  sent();
}

void TestClient::waits() {
  is_welcomed();
  hears(
      {"ROOM room=den you=O", "SEAT mark=O status=here :Ann", "WAITING :Waiting for an opponent."});
}

void TestClient::is_seated(const std::string& state, const std::string& role) {
  is_welcomed();
  hears({"ROOM room=den you=" + role, "SEAT mark=O status=here :Ann",
         "SEAT mark=X status=here :Bob", state});
}

void TestClient::is_seated_at(std::string_view board, std::string_view moves) {
  is_seated(state_after(board, moves), "O board=" + std::string{board});
}

std::string state_after(std::string_view board, std::string_view moves) {
  message::State state = state_of(played(board, moves));
  state.game = 1;
  state.text = state.over()            ? "The game is over."
               : state.turn == Mark::o ? "Ann's turn now!"
                                       : "Bob's turn now!";
  return to_line(state);
}

}  // namespace tictactoe::test
