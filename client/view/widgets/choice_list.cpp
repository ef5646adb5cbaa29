#include "client/view/widgets/choice_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"

namespace tictactoe::client {
namespace {

void draw_choice(Canvas& canvas, Rect row, const Choice& choice, std::string_view key,
                 bool chosen) {
  constexpr Style highlight{.ink = Ink::accent, .bold = true, .reverse = true};
  if (chosen) canvas.fill(row, highlight);
  const int x = canvas.write({row.x, row.y}, fmt::format("{} {}", chosen ? "▸" : " ", key),
                             chosen ? highlight : accented);
  canvas.write({x, row.y}, fit(choice.label, row.right() - x), chosen ? highlight : Style{});
  if (has_room_for_detail(choice, row.width)) {
    canvas.write({row.right() - 1 - width_of(choice.detail), row.y}, choice.detail,
                 chosen ? highlight : faint);
  }
}

}  // namespace

bool has_room_for_detail(const Choice& choice, int row_width) {
  constexpr int key_and_gaps = 7;
  return row_width > 50 &&
         width_of(choice.label) + width_of(choice.detail) + key_and_gaps <= row_width;
}

void draw_choices(Canvas& canvas, Rect area, const std::vector<Choice>& choices,
                  std::size_t selected, Numbers numbers) {
  const int count = static_cast<int>(choices.size());
  const int first =
      std::clamp(static_cast<int>(selected) - area.height / 2, 0, count - area.height);
  for (int line = 0; line < area.height; ++line) {
    const std::size_t index = first + line;
    const Rect row{area.x, area.y + line, area.width, 1};
    const auto key = index < 9 ? fmt::format("{} ", index + 1) : "  ";
    draw_choice(canvas, row, choices[index], numbers == Numbers::shown ? key : "",
                index == selected);
    canvas.add_target(row, RowClick{index});
  }
  if (count > area.height) {
    const auto position = fmt::format(" {} of {} ", selected + 1, count);
    canvas.write({area.right() - width_of(position), area.bottom()}, position, faint);
  }
}

}  // namespace tictactoe::client
