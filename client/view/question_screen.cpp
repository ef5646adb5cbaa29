#include "client/view/question_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/view/board_picture.hpp"
#include "client/view/frame.hpp"
#include "client/view/text_layout.hpp"

namespace tictactoe::client {
namespace {

constexpr int widest_dialog = 66;
constexpr int logo_rows = 8;

void draw_logo(Canvas& canvas, Rect area) {
  constexpr Size mark_size{12, 5};
  Rect place = Rect{area.x, area.y, area.width, mark_size.height}.centre(mark_size);
  place.x -= mark_size.width;
  for (const Mark mark : {Mark::o, Mark::x, Mark::o}) {
    draw_large_mark(canvas, place, mark, 8, {.ink = ink_of(mark)});
    place.x += mark_size.width;
  }
  canvas.write_centred({area.x, place.bottom() + 1, area.width, 1}, {{"Tic-tac-toe", strong}});
}

void draw_choices(Canvas& canvas, Rect area, const std::vector<Choice>& choices, int selected) {
  const int count = static_cast<int>(choices.size());
  const int first = std::clamp(selected - area.height / 2, 0, count - area.height);
  for (int index = first; index < first + area.height; ++index) {
    const auto& [label, detail] = choices[index];
    const Rect row{area.x, area.y + index - first, area.width, 1};
    const bool chosen = index == selected;
    const Style highlight{.ink = Ink::accent, .bold = true, .reverse = true};
    if (chosen) canvas.fill(row, highlight);

    const auto key =
        fmt::format("{} {} ", chosen ? "▸" : " ", index < 9 ? std::to_string(index + 1) : " ");
    int x = canvas.write({row.x, row.y}, key, chosen ? highlight : accented);
    x = canvas.write({x, row.y}, fit(label, row.right() - x), chosen ? highlight : Style{});
    if (const int start = row.right() - 1 - width_of(detail); start > x + 1 && area.width > 50) {
      canvas.write({start, row.y}, detail, chosen ? highlight : faint);
    }
    canvas.add_target(row, index);
  }
  if (count > area.height) {
    const auto position = fmt::format(" {} of {} ", selected + 1, count);
    canvas.write({area.right() - width_of(position), area.bottom()}, position, faint);
  }
}

std::vector<KeyHint> keys_for(const Question& question) {
  if (question.choices.empty()) return {{"enter", "accept"}, {"esc", "back"}};
  return {{"1-9", "pick", true}, {"arrows", "move"}, {"enter", "choose"}, {"q", "leave"}};
}

}  // namespace

Canvas question_screen(const Question& question, const QuestionControls& controls, Size size) {
  if (auto apology = too_small_screen(size)) return *apology;
  Canvas canvas{size};
  const int width = std::min(size.width, widest_dialog);
  std::vector<StyledLine> complaint;
  add_wrapped(complaint, question.complaint, alarming, width);

  const int complaint_rows = static_cast<int>(complaint.size());
  const int rows = std::clamp(static_cast<int>(question.choices.size()), 1,
                              std::max(1, size.height - 4 - complaint_rows));
  // The dialog starts on the same row for most questions, so that it does not jump.
  const int block = std::max(rows + 2 + complaint_rows, 11);
  const int above = block + logo_rows < size.height ? logo_rows : 1;
  const int top = std::max(0, (size.height - 1 - block - above) / 2);
  const Rect dialog{(size.width - width) / 2, top + above, width, rows + 2};

  if (above == logo_rows) {
    draw_logo(canvas, {dialog.x, top, width, logo_rows});
  } else {
    canvas.write_centred({dialog.x, top, width, 1}, {{"Tic-tac-toe", strong}});
  }
  const Rect inside = draw_panel(canvas, dialog, question.title);
  if (question.choices.empty()) {
    draw_typing(canvas, inside, "▸ ", controls.draft());
    if (controls.draft().empty()) canvas.write(*canvas.caret, question.suggestion, faint);
  } else {
    draw_choices(canvas, inside, question.choices, static_cast<int>(controls.selected()));
  }
  canvas.write_centred({dialog.x, dialog.bottom(), width, complaint_rows}, complaint);
  draw_keys(canvas, keys_for(question));
  return canvas;
}

Canvas progress_screen(std::string_view text, Size size) {
  std::vector<StyledLine> lines;
  add_wrapped(lines, text, strong, size.width);
  Canvas canvas{size};
  canvas.write_centred(canvas.bounds().centre({size.width, static_cast<int>(lines.size())}), lines);
  return canvas;
}

}  // namespace tictactoe::client
