#include <algorithm>

#include <fmt/format.h>

#include "client/view/drawing/canvas.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/widgets/board.hpp"
#include "client/view/widgets/widgets.hpp"

namespace tictactoe::client {
namespace {

constexpr int player_rows = 2;
constexpr int status_rows = 3;
constexpr int widest_panel = 42;

BoardLayout board_for(const Scene& scene, Size room) {
  return {*scene.room.state, scene.room.board(), room};
}

void draw_board(Canvas& canvas, Rect area, const BoardLayout& layout, const Scene& scene) {
  const KnownRoom& room = scene.room;
  const auto in_chat = scene.controls.cell_in_chat(room);
  const bool talking = scene.controls.focus() == GameControls::Focus::chat && !in_chat;
  const bool scrolls = !layout.fits({area.width, area.height});
  const BoardView view{.state = room.shown(),
                       .board = room.board(),
                       .focus = in_chat.value_or(scene.controls.aim().cursor()),
                       .shows_cursor = (room.my_turn() || scrolls) && !talking,
                       .is_own_turn = room.my_turn(),
                       .hint = room.hint,
                       .laid = room.laid ? &*room.laid : nullptr};
  draw_board(canvas, area, layout, view, scene.scroll);
}

Size room_in_stack(Size window) {
  return {window.width, window.height - player_rows - status_rows - 1};
}

/// Draws the classic board between the players and the chat, or gives false if there is no room.
bool draw_between_panels(Canvas& canvas, const Scene& scene) {
  constexpr int narrowest_panel = 20;
  const auto [width, height] = canvas.size();
  const Rect above_status{0, 1, width, height - 2 - status_rows};
  const auto board = board_for(scene, {width - 2 * narrowest_panel, above_status.height});
  if (!board.has_large_marks()) return false;

  const Rect middle = above_status.centre(board.size());
  const int gap = middle.x > narrowest_panel + 1 ? 2 : 0;
  const int panel = std::min(middle.x - gap, widest_panel);
  const Rect left{middle.x - gap - panel, middle.y, panel, middle.height};
  const Rect right{middle.right() + gap, middle.y, panel, middle.height};
  const Rect across{left.x + 1, middle.y - 1, right.right() - left.x - 2, 1};

  draw_header(canvas, across, scene.room);
  const auto game = fmt::format("Game {}", scene.room.state->game);
  draw_players_panel(canvas, draw_panel(canvas, left, game), scene);
  draw_board(canvas, middle, board, scene);
  draw_chat_panel(canvas, right, scene);

  const int top = middle.bottom() + (middle.bottom() < above_status.bottom() ? 1 : 0);
  draw_status(canvas, {across.x, top, across.width, status_rows}, scene);
  return true;
}

/// Draws a larger board with the players and the chat beside it, unless a stack would show more.
bool draw_beside_panels(Canvas& canvas, const Scene& scene) {
  constexpr int narrowest_panel = 29;
  constexpr int players_height = 9;
  const auto [width, height] = canvas.size();
  const Size room{width - narrowest_panel - 1, height - 1 - status_rows};
  const auto board = board_for(scene, room);
  const Size stacked = room_in_stack(canvas.size());
  if (room.height < players_height + 1) return false;
  if (!board.fits(room) && (width < 70 || board_for(scene, stacked).fits(stacked))) return false;

  const Size shown = board.part_that_fits(room);
  const int panel = std::min(width - shown.width - 1, widest_panel);
  const Rect both = Rect{0, 0, width, room.height}.centre(
      {shown.width + 1 + panel, std::max(shown.height, std::min(room.height, 20))});
  draw_board(canvas, Rect{both.x, both.y, shown.width, both.height}.centre(shown), board, scene);

  const Rect side{both.right() - panel, both.y + 1, panel, both.height - 1};
  canvas.write({side.x + 2, both.y}, fit(facts_of(scene.room), panel - 2), faint);
  const auto game =
      fmt::format("{}, game {}", title_of(scene.room.board()), scene.room.state->game);
  draw_players_panel(canvas, draw_panel(canvas, {side.x, side.y, panel, players_height}, game),
                     scene);
  const Rect chat{side.x, side.y + players_height, panel, side.height - players_height};
  if (chat.height > 2) draw_chat_panel(canvas, chat, scene);
  draw_status(canvas, {both.x + 1, both.bottom(), both.width - 2, status_rows}, scene);
  return true;
}

/// Draws players, board, status and chat one below the other.
void draw_stack(Canvas& canvas, const Scene& scene) {
  const auto [width, height] = canvas.size();
  const Rect column = canvas.bounds().centre({std::min(width, widest_column), height});
  const auto board = board_for(scene, room_in_stack(canvas.size()));
  const Size shown = board.part_that_fits(room_in_stack(canvas.size()));
  const Rect middle = Rect{0, player_rows, width, shown.height}.centre(shown);

  draw_player_rows(canvas, {column.x, 0, column.width, player_rows}, scene);
  draw_board(canvas, middle, board, scene);
  const auto draws = counted(scene.room.state->score.draws, "draw");
  if (const int x = column.right() - 1 - width_of(draws); x > middle.right()) {
    canvas.write({x, middle.y}, draws, faint);
  }
  const Rect below{column.x, middle.bottom(), column.width, height - 1 - middle.bottom()};
  draw_chat(canvas, draw_status(canvas, below, scene), scene);
}

/// Draws at the bottom of `area`, and returns how many rows it took.
int draw_others(Canvas& canvas, Rect area, const Scene& scene) {
  std::vector<Choice> choices;
  for (const auto& other : scene.room.others) {
    choices.push_back(
        {fmt::format("{}: {}", fit(versus(other.names), area.width / 2), terms_of(other))});
  }
  if (choices.empty()) return 0;
  const int rows = std::min(static_cast<int>(choices.size()), area.height / 11) + 2;
  const Rect panel{area.x, area.bottom() - rows, area.width, rows};
  draw_choices(canvas, draw_panel(canvas, panel, "Also here"), choices,
               scene.controls.selected_other(), Numbers::hidden);
  return rows;
}

/// A room without a game shows how an opponent gets here, and who else waits or plays.
void draw_waiting(Canvas& canvas, const Scene& scene) {
  const auto [width, height] = canvas.size();
  const Rect page = canvas.bounds().centre({std::min(width, 2 * widest_column), height});
  draw_header(canvas, page.inset(1, 0), scene.room);
  const Rect column = canvas.bounds().centre({std::min(width, widest_column), height - 2});
  const int bottom = column.bottom() - draw_others(canvas, column, scene);

  constexpr int status_rows = 2;
  const Rect room{page.x, 1, page.width, bottom - 2 - status_rows};
  const Invitation none;
  const int top =
      1 + draw_invitation(canvas, room, scene.room.waiting ? scene.invitation : none).bottom();
  draw_chat(canvas, draw_status(canvas, {column.x, top, column.width, bottom - top}, scene), scene);
}

}  // namespace

Canvas game_screen(const Scene& scene, Size size) {
  if (auto too_small = too_small_screen(size)) return *too_small;
  Canvas canvas{size};
  const auto draw_wide = scene.room.board().is_classic() ? draw_between_panels : draw_beside_panels;
  if (scene.controls.focus() == GameControls::Focus::invitation) {
    draw_invitation(canvas, {0, 0, size.width, size.height - 1}, scene.invitation);
  } else if (scene.controls.shows_help()) {
    draw_help(canvas, scene);
  } else if (const Table* table = scene.session.shown_table()) {
    draw_table(canvas, scene, *table);
  } else if (!scene.room.state) {
    draw_waiting(canvas, scene);
  } else if (!draw_wide(canvas, scene)) {
    draw_stack(canvas, scene);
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
  if (const Table* table = scene.session.known_table();
      table && table->heading.left && !table->heading.paused)
    count_down_to(table->seen + *table->heading.left);
  count_down_to(scene.session.link().grace_ends());
  for (const Mark mark : both_marks) {
    if (const auto& holder = scene.room.seats[mark]) count_down_to(holder->away_until);
  }
  return next;
}

}  // namespace tictactoe::client
