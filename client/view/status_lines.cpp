#include "client/view/status_lines.hpp"

#include <ranges>

#include <fmt/core.h>

#include "client/view/narration.hpp"
#include "client/view/text_layout.hpp"

namespace tictactoe::client {
namespace {

using Focus = GameControls::Focus;

StyledLine headline(const Table& table) {
  if (!table.state) return {table.waiting ? table.waiting->text : "Connecting…", strong};
  const auto mark = table.running() ? table.state->turn : table.state->winner;
  return {table.state->text, {.ink = mark ? ink_of(*mark) : Ink::plain, .bold = true}};
}

Style chat_style(Role from) {
  if (from == Role::watcher) return {};
  return {.ink = ink_of(mark_of(from)), .bold = true};
}

}  // namespace

std::vector<StyledLine> status_lines(const Scene& scene, int width) {
  const auto& [table, controls, invitation, reconnecting_until, now] = scene;
  std::vector<StyledLine> lines;
  const auto add = [&](std::string_view text, Style style) {
    add_wrapped(lines, text, style, width);
  };

  const auto [text, style] = headline(table);
  add(text, style);
  if (controls.focus() == Focus::confirm_resign) add("Resign this game?", alarming);
  if (controls.focus() == Focus::confirm_quit) add("Quit, and lose this game?", alarming);
  add(controls.refusal(), alarming);
  if (reconnecting_until) {
    add(fmt::format("Link lost, reconnecting… {}s", scene.seconds_to(*reconnecting_until)),
        alarming);
  }
  if (table.offer) add(offer_text(*table.offer, table), accented);
  add(controls.farewell(), {});
  return lines;
}

std::vector<StyledLine> chat_lines(const Table& table, Size room) {
  std::vector<StyledLine> lines;
  for (const auto& chat : std::views::reverse(table.chat)) {
    if (std::ssize(lines) >= room.height) break;
    // Only a message's first line has the speaker's mark, so no text can pass for another's.
    const auto speaker = chat.from == Role::watcher ? "·" : spell(chat.from);
    auto position = lines.begin();
    for (const auto& line : wrap(chat.text, room.width - 2)) {
      const auto text = fmt::format("{} {}", position == lines.begin() ? speaker : " ", line);
      position = lines.insert(position, {text, chat_style(chat.from)}) + 1;
    }
  }
  const auto excess = std::ssize(lines) - std::max(room.height, 0);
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
  if (!scene.table.state || scene.table.watching()) return {talk, quit};
  if (scene.table.over()) return {{"a", "play again"}, talk, quit};
  return {{"1-9", "play"},
          {"arrows", "aim", true},
          {"enter", "play there", true},
          talk,
          {"r", "resign"},
          quit};
}

}  // namespace tictactoe::client
