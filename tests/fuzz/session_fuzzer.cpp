// The client's core and both of its views, fed by any server and any player. A line that starts
// with `>` is typed, one that starts with `!` breaks the link, and the others are the server's.

#include "client/core/controls/instruction.hpp"
#include "client/core/room/room_session.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "common/base/take_front.hpp"
#include "fuzz.hpp"

namespace {

using namespace tictactoe;
using namespace tictactoe::client;

struct Feed final : Transport {
  void dial() override {}
  void send(std::string_view bytes) override { require(bytes.find('\n') == bytes.size() - 1); }
  void hang_up() override { events.clear(); }
  std::optional<Event> next_event() override { return take_front(events); }
  std::optional<std::string> remote_address() const override { return "server"; }

  std::deque<Event> events;
};

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Feed feed;
  GameControls controls;
  const Invitation invitation;
  Time now;
  const auto listener = [&](const SessionEvent& event, const KnownRoom& before) {
    controls.on_event(event, before);
    require(!narrate(event, before, {invitation, 20}).contains('\x1b'));
  };
  Link link{feed, {*Name::parse("Ann")}, Retry::during_grace, now};
  RoomSession session{
      link, {.entry = command::Play{}, .takes_any_board = true, .seeks_opponents = true}, listener};

  for (auto rest = as_text(data, size); !rest.empty() && !session.end();) {
    const auto line = take_until(rest, '\n');
    if (line.starts_with('>')) {
      execute(line.substr(1), session);
      for (const unsigned char key : line.substr(1)) controls.press(char32_t{key}, session);
      controls.press(Key::enter, session);
    } else if (line.starts_with('!')) {
      feed.events.emplace_back(Transport::Broke{});
    } else {
      feed.events.emplace_back(Transport::Received{std::string{line} + '\n'});
    }
    now += Milliseconds{600};
    session.update(now);
  }
  const Size window = size % 2 == 0 ? Size{40, 14} : Size{72, 18};
  Point scroll;
  game_screen({session, controls, invitation, now, scroll}, window);
  return 0;
}
