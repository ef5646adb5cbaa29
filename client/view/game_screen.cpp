#include "client/view/game_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/view/board_picture.hpp"
#include "client/view/frame.hpp"
#include "client/view/invitation_panel.hpp"
#include "client/view/players_panel.hpp"
#include "client/view/status_lines.hpp"
#include "client/view/text_layout.hpp"

namespace tictactoe::client {
namespace {

constexpr int narrowest_panel = 20;
constexpr int widest_panel = 42;
constexpr int widest_column = 64;

bool typing(const Scene& scene) { return scene.controls.focus() == GameControls::Focus::chat; }

std::optional<Cell> cursor_of(const Scene& scene) {
  if (!scene.table.my_turn() || typing(scene)) return std::nullopt;
  return scene.controls.cursor();
}

void draw_header(Canvas& canvas, Rect row, const Table& table) {
  canvas.write({row.x, row.y}, "Tic-tac-toe", strong);
  if (!table.room) return;
  auto facts = fmt::format("{} {}", table.watching() ? "watching" : "room", table.room->room.str());
  if (table.room->clock) facts += fmt::format(" · {}s a move", table.room->clock->count());
  facts = fit(facts, row.width - 13);
  canvas.write({row.right() - width_of(facts), row.y}, facts, faint);
}

void draw_chat(Canvas& canvas, Rect area, const Table& table) {
  int y = area.y;
  for (const auto& [text, style] : chat_lines(table, {area.width, area.height})) {
    const std::string_view speaker = std::string_view{text}.substr(0, text.find(' '));
    canvas.write({area.x, y}, text);
    canvas.write({area.x, y++}, speaker, style);
  }
}

/// The status, and the line being typed. Returns the rows that are left between them.
Rect draw_status(Canvas& canvas, Rect area, const Scene& scene) {
  if (typing(scene)) {
    draw_typing(canvas, {area.x, area.y + --area.height, area.width, 1},
                "Say: ", scene.controls.draft());
  }
  const auto lines = status_lines(scene, area.width);
  canvas.write_centred(area, lines);
  const int used = std::min(area.height, static_cast<int>(lines.size()));
  return {area.x, area.y + used, area.width, area.height - used};
}

void draw_waiting(Canvas& canvas, const Scene& scene) {
  const auto [width, height] = canvas.size();
  const Rect page = canvas.bounds().centre({std::min(width, 2 * widest_column), height});
  draw_header(canvas, page.inset(1, 0), scene.table);

  constexpr int status_rows = 3;
  const Rect room{page.x, 1, page.width, height - 3 - status_rows};
  const Invitation none;
  const int top =
      1 + draw_invitation(canvas, room, scene.table.waiting ? scene.invitation : none).bottom();
  const Rect column = canvas.bounds().centre({std::min(width, widest_column), height});
  const Rect below{column.x, top, column.width, height - 1 - top};
  draw_chat(canvas, draw_status(canvas, below, scene), scene.table);
}

/// Players, board and chat side by side. False if the window has no room for that.
bool draw_wide(Canvas& canvas, const Scene& scene) {
  constexpr int status_rows = 3;
  const auto [width, height] = canvas.size();
  const BoardPicture board{*scene.table.state,
                           {width - 2 * narrowest_panel, height - 2 - status_rows}};
  if (!board.has_large_marks()) return false;

  const Rect above_status{0, 1, width, height - 2 - status_rows};
  const Rect middle = above_status.centre(board.size());
  const int gap = middle.x > narrowest_panel + 1 ? 2 : 0;
  const int panel = std::min(middle.x - gap, widest_panel);
  const Rect left{middle.x - gap - panel, middle.y, panel, middle.height};
  const Rect right{middle.right() + gap, middle.y, panel, middle.height};
  const Rect across{left.x + 1, middle.y - 1, right.right() - left.x - 2, 1};

  draw_header(canvas, across, scene.table);
  const auto game = fmt::format("Game {}", scene.table.state->game);
  draw_players_panel(canvas, draw_panel(canvas, left, game), scene);
  board.draw(canvas, {middle.x, middle.y}, cursor_of(scene));
  const Rect chat = draw_panel(canvas, right, "Chat", typing(scene) ? accented : faint);
  if (scene.table.chat.empty()) canvas.write({chat.x, chat.y}, "Press t to talk", faint);
  draw_chat(canvas, chat, scene.table);

  const int top = middle.bottom() + (middle.bottom() < above_status.bottom() ? 1 : 0);
  draw_status(canvas, {across.x, top, across.width, status_rows}, scene);
  return true;
}

/// Players, board, status and chat one below the other.
void draw_narrow(Canvas& canvas, const Scene& scene) {
  constexpr int player_rows = 2;
  constexpr int text_rows = 4;
  const auto [width, height] = canvas.size();
  const Rect column = canvas.bounds().centre({std::min(width, widest_column), height});
  const message::State& state = *scene.table.state;
  const BoardPicture board{state, {width, height - 1 - player_rows - text_rows}};
  const Rect middle = Rect{0, player_rows, width, board.size().height}.centre(board.size());

  draw_player_rows(canvas, {column.x, 0, column.width, player_rows}, scene);
  board.draw(canvas, {middle.x, middle.y}, cursor_of(scene));
  const Rect below{column.x, middle.bottom(), column.width, height - 1 - middle.bottom()};
  draw_chat(canvas, draw_status(canvas, below, scene), scene.table);
}

}  // namespace

Canvas game_screen(const Scene& scene, Size size) {
  if (auto apology = too_small_screen(size)) return *apology;
  Canvas canvas{size};
  if (!scene.table.state) {
    draw_waiting(canvas, scene);
  } else if (!draw_wide(canvas, scene)) {
    draw_narrow(canvas, scene);
  }
  draw_keys(canvas, key_hints(scene));
  return canvas;
}

Time next_redraw(const Scene& scene) {
  Time next = never;
  const auto count_down_to = [&](std::optional<Time> deadline) {
    if (!deadline || *deadline <= scene.now) return;
    next = std::min(next, *deadline - Seconds{scene.seconds_to(*deadline) - 1});
  };
  count_down_to(scene.table.turn_ends);
  count_down_to(scene.reconnecting_until);
  for (const Mark mark : both_marks) {
    if (const auto& holder = scene.table.seats[mark]) count_down_to(holder->away_until);
  }
  return next;
}

}  // namespace tictactoe::client
