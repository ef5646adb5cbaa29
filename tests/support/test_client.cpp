#include "tests/support/test_client.hpp"

#include <utility>

#include "common/base/take_front.hpp"
#include "tests/support/played.hpp"

namespace tictactoe::test {
namespace {

std::unique_ptr<client::Session> session_of(TestClient& ann,
                                            const client::SessionSettings& settings) {
  const auto listener = [&ann](const client::SessionEvent& event, const client::KnownRoom& before) {
    if (ann.listener) ann.listener(event, before);
    if (const auto* refusal = std::get_if<client::Refusal>(&event))
      ann.refusals.push_back(refusal->why);
    if (const auto* notice = std::get_if<client::Notice>(&event))
      ann.notices.push_back(notice->text);
  };
  if (client::tournament_of(settings.entry))
    return std::make_unique<client::TournamentSession>(ann.link, settings, listener);
  return std::make_unique<client::RoomSession>(ann.link, settings, listener);
}

}  // namespace

void FakeTransport::dial() {
  ++dials;
  followed.clear();
}

void FakeTransport::send(std::string_view bytes) {
  sent += bytes;
  if (bytes.starts_with("FOLLOW")) followed = lines_of(bytes).at(0);
}

std::optional<client::Transport::Event> FakeTransport::next_event() { return take_front(events); }

TestClient::TestClient(std::string_view entry, bool with_person)
    : TestClient{{.entry = parse_command(entry).value(), .seeks_opponents = with_person},
                 std::nullopt,
                 with_person ? client::Retry::until_quit : client::Retry::during_grace} {}

TestClient::TestClient(const client::SessionSettings& settings, std::optional<std::string> token,
                       client::Retry retry)
    : link{transport, {Name::parse("Ann").value(), std::move(token)}, retry, now},
      owned_session{session_of(*this, settings)} {}

void TestClient::receives(const Lines& lines) {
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
  std::erase_if(lines, [](const std::string& line) {
    return line.starts_with("PING") || line.starts_with("FOLLOW");
  });
  return lines;
}

void TestClient::is_welcomed() {
  receives({"HELLO protocol=1 release=3 :Hello.", "WELCOME token=abc grace=60 :Ann"});
  sent();
}

void TestClient::waits() {
  is_welcomed();
  receives(
      {"ROOM room=den you=O", "SEAT mark=O status=here :Ann", "WAITING :Waiting for an opponent."});
}

void TestClient::is_seated(const std::string& state, const std::string& role) {
  is_welcomed();
  receives({"ROOM room=den you=" + role, "SEAT mark=O status=here :Ann",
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
