#include "client/view/screens/game_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/view/drawing/frame.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/board_picture.hpp"
#include "client/view/widgets/choice_list.hpp"
#include "client/view/widgets/invitation_panel.hpp"
#include "client/view/widgets/players_panel.hpp"
#include "client/view/widgets/status_lines.hpp"

namespace tictactoe::client {
namespace {

constexpr int narrowest_panel = 20;
constexpr int widest_panel = 42;
constexpr int widest_column = 64;

bool typing(const Scene& scene) { return scene.controls.focus() == GameControls::Focus::chat; }

std::optional<Cell> cursor_of(const Scene& scene) {
  if (!scene.room.my_turn() || typing(scene)) return std::nullopt;
  return scene.controls.cursor();
}

void draw_header(Canvas& canvas, Rect row, const KnownRoom& room) {
  canvas.write({row.x, row.y}, "Tic-tac-toe", strong);
  if (!room.info) return;
  auto facts = fmt::format("{} {}", room.watching() ? "watching" : "room", room.info->room.str());
  if (room.info->clock) facts += fmt::format(" · {}s a move", room.info->clock->count());
  facts = fit(facts, row.width - 13);
  canvas.write({row.right() - width_of(facts), row.y}, facts, faint);
}

void draw_chat(Canvas& canvas, Rect area, const KnownRoom& room) {
  int y = area.y;
  for (const auto& [text, style] : chat_lines(room, {area.width, area.height})) {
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

/// At the bottom of `area`. Returns how many rows it took.
int draw_others_waiting(Canvas& canvas, Rect area, const Scene& scene) {
  std::vector<Choice> choices;
  for (const auto& other : scene.session.others_waiting()) {
    choices.push_back({fmt::format("{}: {}", fit(other.names, area.width / 4), terms_of(other))});
  }
  if (choices.empty()) return 0;
  const int rows = std::min(static_cast<int>(choices.size()), area.height / 7) + 2;
  const Rect panel{area.x, area.bottom() - rows, area.width, rows};
  draw_choices(canvas, draw_panel(canvas, panel, "Also waiting"), choices,
               scene.controls.selected_other(), Numbers::hidden);
  return rows;
}

void draw_waiting(Canvas& canvas, const Scene& scene) {
  const auto [width, height] = canvas.size();
  const Rect page = canvas.bounds().centre({std::min(width, 2 * widest_column), height});
  draw_header(canvas, page.inset(1, 0), scene.room);
  const Rect column = canvas.bounds().centre({std::min(width, widest_column), height - 2});
  const int bottom = column.bottom() - draw_others_waiting(canvas, column, scene);

  constexpr int status_rows = 2;
  const Rect room{page.x, 1, page.width, bottom - 2 - status_rows};
  const Invitation none;
  const int top =
      1 + draw_invitation(canvas, room, scene.room.waiting ? scene.invitation : none).bottom();
  draw_chat(canvas, draw_status(canvas, {column.x, top, column.width, bottom - top}, scene),
            scene.room);
}

/// Players, board and chat side by side. False if the window has no room for that.
bool draw_wide(Canvas& canvas, const Scene& scene) {
  constexpr int status_rows = 3;
  const auto [width, height] = canvas.size();
  const BoardPicture board{*scene.room.state,
                           {width - 2 * narrowest_panel, height - 2 - status_rows}};
  if (!board.has_large_marks()) return false;

  const Rect above_status{0, 1, width, height - 2 - status_rows};
  const Rect middle = above_status.centre(board.size());
  const int gap = middle.x > narrowest_panel + 1 ? 2 : 0;
  const int panel = std::min(middle.x - gap, widest_panel);
  const Rect left{middle.x - gap - panel, middle.y, panel, middle.height};
  const Rect right{middle.right() + gap, middle.y, panel, middle.height};
  const Rect across{left.x + 1, middle.y - 1, right.right() - left.x - 2, 1};

  draw_header(canvas, across, scene.room);
  const auto game = fmt::format("Game {}", scene.room.state->game);
  draw_players_panel(canvas, draw_panel(canvas, left, game), scene);
  board.draw(canvas, {middle.x, middle.y}, cursor_of(scene));
  const Rect chat = draw_panel(canvas, right, "Chat", typing(scene) ? accented : faint);
  if (scene.room.chat.empty()) canvas.write({chat.x, chat.y}, "Press t to talk", faint);
  draw_chat(canvas, chat, scene.room);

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
  const message::State& state = *scene.room.state;
  const BoardPicture board{state, {width, height - 1 - player_rows - text_rows}};
  const Rect middle = Rect{0, player_rows, width, board.size().height}.centre(board.size());

  draw_player_rows(canvas, {column.x, 0, column.width, player_rows}, scene);
  board.draw(canvas, {middle.x, middle.y}, cursor_of(scene));
  const Rect below{column.x, middle.bottom(), column.width, height - 1 - middle.bottom()};
  draw_chat(canvas, draw_status(canvas, below, scene), scene.room);
}

}  // namespace

Canvas game_screen(const Scene& scene, Size size) {
  if (auto apology = too_small_screen(size)) return *apology;
  Canvas canvas{size};
  if (!scene.room.state) {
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
  count_down_to(scene.room.turn_ends);
  count_down_to(scene.session.grace_ends());
  for (const Mark mark : both_marks) {
    if (const auto& holder = scene.room.seats[mark]) count_down_to(holder->away_until);
  }
  return next;
}

}  // namespace tictactoe::client
