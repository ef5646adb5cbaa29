#include "client/view/widgets/status_lines.hpp"

#include <ranges>

#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"
#include "client/view/plain/narration.hpp"

namespace tictactoe::client {
namespace {

using Focus = GameControls::Focus;

StyledLine headline(const KnownRoom& room) {
  if (!room.state) return {room.waiting ? room.waiting->text : "Connecting…", strong};
  const auto mark = room.running() ? room.state->turn : room.state->winner;
  return {room.state->text, {.ink = mark ? ink_of(*mark) : Ink::plain, .bold = true}};
}

Style chat_style(Role from) {
  if (from == Role::watcher) return {};
  return {.ink = ink_of(mark_of(from)), .bold = true};
}

/// The message starts a line of its own after the name, where that takes no more lines.
std::vector<std::string> wrap_chat(std::string_view said, int width) {
  const auto running_on = wrap(said, width);
  const auto name = said.substr(0, said.find(": ") + 1);
  auto apart = wrap(name, width);
  for (auto& line : wrap(trim(said.substr(name.size())), width)) apart.push_back(std::move(line));
  return apart.size() <= running_on.size() ? apart : running_on;
}

}  // namespace

std::vector<StyledLine> status_lines(const Scene& scene, int width) {
  const KnownRoom& room = scene.room;
  const GameControls& controls = scene.controls;
  std::vector<StyledLine> lines;
  const auto add = [&](std::string_view text, Style style) {
    add_wrapped(lines, text, style, width);
  };

  const auto [text, style] = headline(room);
  add(text, style);
  if (controls.focus() == Focus::confirm_resign) add("Resign this game?", alarming);
  if (controls.focus() == Focus::confirm_quit) add("Quit, and lose this game?", alarming);
  add(controls.refusal(), alarming);
  if (const auto grace_ends = scene.session.grace_ends()) {
    const auto seconds = scene.seconds_to(*grace_ends);
    add(seconds > 0 ? fmt::format("Link lost, reconnecting… {}s", seconds)
                    : "Link lost, still trying…",
        alarming);
  }
  if (room.offer) add(offer_text(*room.offer, room), accented);
  add(controls.notice(), accented);
  add(controls.farewell(), {});
  return lines;
}

std::vector<StyledLine> chat_lines(const KnownRoom& room, Size size) {
  std::vector<StyledLine> lines;
  for (const auto& chat : std::views::reverse(room.chat)) {
    if (std::ssize(lines) >= size.height) break;
    // Only a message's first line has the speaker's mark, so no text can pass for another's.
    const bool watches = chat.from == Role::watcher;
    const auto speaker = watches ? "·" : spell(chat.from);
    auto position = lines.begin();
    for (const auto& line : wrap_chat((watches ? "(watcher) " : "") + chat.text, size.width - 2)) {
      const auto text = fmt::format("{} {}", position == lines.begin() ? speaker : " ", line);
      position = lines.insert(position, {text, chat_style(chat.from)}) + 1;
    }
  }
  const auto excess = std::ssize(lines) - std::max(size.height, 0);
  if (excess > 0) lines.erase(lines.begin(), lines.begin() + excess);
  return lines;
}

std::vector<KeyHint> key_hints(const Scene& scene) {
  switch (scene.controls.focus()) {
    case Focus::chat: return {{"enter", "send"}, {"esc", "back to the game"}};
    case Focus::confirm_resign: return {{"y", "resign"}, {"n", "play on"}};
    case Focus::confirm_quit: return {{"y", "quit"}, {"n", "play on"}};
    case Focus::board: break;
  }
  const KeyHint talk{"t", "talk"};
  const KeyHint quit{"q", "quit"};
  const auto others = scene.session.others_waiting().size();
  if (others == 1) return {{"j", "join them"}, talk, quit};
  if (others > 1) return {{"arrows", "choose"}, {"j", "join"}, talk, quit};
  if (!scene.room.state || scene.room.watching()) return {talk, quit};
  if (scene.room.over()) return {{"a", "play again"}, talk, quit};
  return {{"1-9", "play"},
          {"arrows", "aim", true},
          {"enter", "play there", true},
          talk,
          {"r", "resign"},
          quit};
}

}  // namespace tictactoe::client
