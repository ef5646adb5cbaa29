#include "client/view/screens/waiting_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/chat_panel.hpp"
#include "client/view/widgets/choice_list.hpp"
#include "client/view/widgets/invitation_panel.hpp"
#include "client/view/widgets/status_lines.hpp"

namespace tictactoe::client {
namespace {

/// At the bottom of `area`. Returns how many rows it took.
int draw_others_waiting(Canvas& canvas, Rect area, const Scene& scene) {
  std::vector<Choice> choices;
  for (const auto& other : scene.session.others_waiting()) {
    choices.push_back(
        {fmt::format("{}: {}", fit(versus(other.names), area.width / 4), terms_of(other))});
  }
  if (choices.empty()) return 0;
  const int rows = std::min(static_cast<int>(choices.size()), area.height / 7) + 2;
  const Rect panel{area.x, area.bottom() - rows, area.width, rows};
  draw_choices(canvas, draw_panel(canvas, panel, "Also waiting"), choices,
               scene.controls.selected_other(), Numbers::hidden);
  return rows;
}

}  // namespace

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

}  // namespace tictactoe::client
