#include <ranges>

#include <fmt/format.h>

#include "client/view/drawing/frame.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/widgets.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

bool shows_rule(const KnownRoom& room) {
  return room.running() && room.state->smalls && room.state->game == 1;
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

/// The style is that of the speaker's mark, with which a message starts.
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
  if (shows_rule(room)) {
    std::vector<StyledLine> rule;
    add_wrapped(rule, ultimate_rule, {}, size.width);
    if (std::ssize(lines) + std::ssize(rule) <= size.height)
      lines.insert(lines.begin(), rule.begin(), rule.end());
  }
  const auto excess = std::ssize(lines) - std::max(size.height, 0);
  if (excess > 0) lines.erase(lines.begin(), lines.begin() + excess);
  return lines;
}

}  // namespace

void draw_chat(Canvas& canvas, Rect area, const KnownRoom& room) {
  int y = area.y;
  for (const auto& [text, style] : chat_lines(room, {area.width, area.height})) {
    const std::string_view speaker = std::string_view{text}.substr(0, text.find(' '));
    canvas.write({area.x, y}, text);
    canvas.write({area.x, y++}, speaker, style);
  }
}

void draw_chat_panel(Canvas& canvas, Rect area, const Scene& scene) {
  const bool talking = scene.controls.focus() == GameControls::Focus::chat;
  const Rect inside = draw_panel(canvas, area, shows_rule(scene.room) ? "Rule and chat" : "Chat",
                                 talking ? accented : faint);
  if (scene.room.chat.empty() && !shows_rule(scene.room))
    canvas.write({inside.x, inside.y}, "Press t to talk", faint);
  draw_chat(canvas, inside, scene.room);
}

}  // namespace tictactoe::client
