#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "client/view/drawing/canvas.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/widgets.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

constexpr int badge_width = 4;

/// Draws the mark, with an arrow for whoever is to move.
void draw_badge(Canvas& canvas, Point start, const KnownRoom& room, Mark mark) {
  const auto badge = fmt::format("{} {}", room.state->turn == mark ? "▸" : " ", spell(mark));
  canvas.write(start, badge, {.ink = ink_of(mark), .bold = true});
}

/// Gives what is counting down for this player.
std::vector<StyledLine> countdowns(const Scene& scene, Mark mark) {
  constexpr int hurry_below = 6;
  const KnownRoom& room = scene.room;
  std::vector<StyledLine> lines;
  const bool is_ticking = room.pause == Pause::none;
  if (room.seats[mark] && room.seats[mark]->away_until) {
    const auto seconds = scene.seconds_to(*room.seats[mark]->away_until);
    lines.push_back({is_ticking ? fmt::format("away {} s", seconds) : "away", alarming});
  }
  if (is_ticking && room.turn_ends && room.state->turn == mark) {
    const auto seconds = scene.seconds_to(*room.turn_ends);
    lines.push_back(
        {fmt::format("{} s left", seconds), seconds < hurry_below ? alarming : accented});
  }
  return lines;
}

std::string name_with_level(const Scene& scene, Mark mark) {
  const auto level = mark == Mark::x ? scene.session.level() : std::nullopt;
  return level ? computer_name(*level) : scene.room.name_of(mark);
}

bool is_me(const KnownRoom& room, Mark mark) { return room.role() == role_of(mark); }

std::string wins_of(const KnownRoom& room, Mark mark) {
  return counted(room.state->score.wins[mark], "win");
}

void draw_player_block(Canvas& canvas, Rect area, const Scene& scene, Mark mark) {
  const KnownRoom& room = scene.room;
  const int width = area.width - badge_width;
  std::vector<StyledLine> lines;
  const int name_rows = area.height > 5 ? 2 : 1;
  add_wrapped(lines, name_with_level(scene, mark), strong, width);
  if (std::ssize(lines) > name_rows) lines = {{fit(name_with_level(scene, mark), width), strong}};
  lines.push_back({(is_me(room, mark) ? "you, " : "") + wins_of(room, mark), {}});

  draw_badge(canvas, {area.x, area.y}, room, mark);
  Point next{area.x + badge_width, area.y};
  for (const auto& [text, style] : lines) canvas.write({next.x, next.y++}, fit(text, width), style);
  for (const auto& [text, style] : countdowns(scene, mark)) {
    const int end = canvas.write(next, text, style);
    next = area.height > 3 ? Point{next.x, next.y + 1} : Point{end + 2, next.y};
  }
}

bool shows_moves(const Scene& scene) {
  return scene.session.is_alone() && scene.room.state && scene.room.chat.empty() &&
         scene.controls.focus() != GameControls::Focus::chat;
}

/// The moves fill columns, and the oldest give way.
void draw_moves(Canvas& canvas, Rect area, const KnownRoom& room) {
  constexpr int column_width = 12;
  if (area.height < 1) return;
  const int places = area.height * std::max(1, (area.width + 2) / column_width);
  const auto excess = std::ssize(room.moves) - places;
  int place = 0;
  for (const auto& [number, cell] :
       room.moves | std::views::drop(std::max<std::ptrdiff_t>(excess, 0))) {
    const auto mark = room.state->cells.at(cell);
    if (!mark || number <= room.state->laid) continue;
    const Point start{area.x + place / area.height * column_width, area.y + place % area.height};
    const int x = canvas.write(start, fmt::format("{:2}. ", number), faint);
    canvas.write({x, start.y}, fmt::format("{} {}", spell(*mark), cell_text(cell, room.board())),
                 {.ink = ink_of(*mark)});
    ++place;
  }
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
  const auto excess = std::ssize(lines) - std::max(size.height, 0);
  if (excess > 0) lines.erase(lines.begin(), lines.begin() + excess);
  return lines;
}

}  // namespace

void draw_players_panel(Canvas& canvas, Rect area, const Scene& scene) {
  const int margin = area.height > 12 ? 1 : 0;
  Rect block{area.x, area.y + margin, area.width, std::min(6, (area.height - 1) / 2)};
  for (const Mark mark : both_marks) {
    draw_player_block(canvas, block, scene, mark);
    block.y += block.height;
  }
  canvas.write({area.x + badge_width, block.y}, counted(scene.room.state->score.draws, "draw"));
}

void draw_player_rows(Canvas& canvas, Rect area, const Scene& scene) {
  const KnownRoom& room = scene.room;
  for (const Mark mark : both_marks) {
    int right = area.right() - 1;
    const auto write_from_right = [&](std::string_view text, Style style) {
      canvas.write({right - width_of(text), area.y}, text, style);
      right -= width_of(text) + 1;
    };
    write_from_right(wins_of(room, mark), {});
    for (const auto& [text, style] : countdowns(scene, mark)) write_from_right(text, style);

    const std::string_view you = is_me(room, mark) ? " (you)" : "";
    const int left = area.x + badge_width;
    draw_badge(canvas, {area.x, area.y}, room, mark);
    const auto name = fit(name_with_level(scene, mark), right - left - width_of(you));
    canvas.write({canvas.write({left, area.y}, name, strong), area.y}, you);
    ++area.y;
  }
}

void draw_chat(Canvas& canvas, Rect area, const Scene& scene) {
  const KnownRoom& room = scene.room;
  if (shows_moves(scene)) return draw_moves(canvas, area, room);
  int y = area.y;
  for (const auto& [text, style] : chat_lines(room, {area.width, area.height})) {
    const std::string_view speaker = std::string_view{text}.substr(0, text.find(' '));
    canvas.write({area.x, y}, text);
    canvas.write({area.x, y++}, speaker, style);
  }
}

void draw_chat_panel(Canvas& canvas, Rect area, const Scene& scene) {
  const bool talking = scene.controls.focus() == GameControls::Focus::chat;
  const Rect inside =
      draw_panel(canvas, area, shows_moves(scene) ? "Moves" : "Chat", talking ? accented : faint);
  if (scene.room.chat.empty() && !shows_moves(scene))
    canvas.write({inside.x, inside.y}, "Press t to talk", faint);
  draw_chat(canvas, inside, scene);
}

}  // namespace tictactoe::client
