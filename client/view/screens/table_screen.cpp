#include <algorithm>

#include <fmt/format.h>

#include "client/view/drawing/canvas.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/widgets/widgets.hpp"
#include "client/view/words.hpp"

namespace tictactoe::client {
namespace {

constexpr int widest_table = 78;

/// The most urgent line comes first.
std::vector<StyledLine> status_of(const Scene& scene, const Table& table, Size room) {
  std::vector<StyledLine> lines;
  const auto add = [&](std::string_view text, Style style) {
    add_wrapped(lines, text, style, room.width);
  };
  add(pending_question(scene), alarming);
  add(scene.controls.refusal(), alarming);
  add(connection_status(scene), alarming);
  add(pause_of(table), accented);
  add(scene.warning, alarming);
  add(scene.controls.notice(), accented);
  add(wait_of(table), accented);
  if (!table.is_open()) add(forecast_of(table.at(scene.now)), strong);
  add(scene.controls.room_ending(), strong);
  if (const auto& rating = scene.session.new_rating()) add(rating_text(*rating), {});
  add(own_place_in(table), accented);
  add(slowest_in(table), {});
  add(progress_of(table), table.is_finished() ? accented : Style{});
  if (table.is_open()) add(forecast_of(table), {});
  if (!table.is_open() && !scene.invitation.pages.empty())
    add(scene.invitation.pages.front(), faint);
  lines.resize(std::min<std::size_t>(lines.size(), room.height));
  return lines;
}

/// It ends with the last game that is due, or sooner with its time.
double share_done(const Table& table) {
  const message::Tournament& heading = table.heading;
  if (!table.is_partial()) return 1;
  const double of_games = static_cast<double>(heading.played) /
                          std::max(1.0, static_cast<double>(table.games_in_all()));
  if (!heading.left || !heading.minutes) return of_games;
  return std::max(of_games, 1 - std::chrono::duration<double>{*heading.left} / *heading.minutes);
}

/// Its first word says enough where the whole has no room.
std::string fit_activity(const std::string& activity, int width) {
  return fit(
      width_of(activity) <= width || width > 16 ? activity : activity.substr(0, activity.find(' ')),
      width);
}

void draw_progress_bar(Canvas& canvas, Rect row, double done) {
  for (int x = 0; x < row.width; ++x) {
    const bool is_done = x + 1 <= done * row.width;
    canvas.write({row.x + x, row.y}, is_done ? "█" : "·", is_done ? accented : faint);
  }
}

/// Returns the rows that it took.
Rect draw_standings(Canvas& canvas, Rect area, const Table& table, std::size_t selected) {
  constexpr int widest_line = 53;  // The rest is for what each entrant does.
  const int for_activity = width_of("  withdrawn");
  const auto lines = lines_of(table, std::min(area.width - 2 - for_activity, widest_line));
  std::vector<StyledLine> notes;
  const int room_for_notes = area.height - 3 - std::min(static_cast<int>(table.rows.size()), 5);
  for (const auto& note : footnotes_of(table)) {
    if (std::ssize(notes) + std::ssize(wrap(note, area.width)) <= room_for_notes)
      add_wrapped(notes, note, faint, area.width);
  }
  const int note_rows = static_cast<int>(notes.size());
  std::vector<Choice> rows;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const int rest = area.width - width_of(lines[0]) - 4;
    rows.push_back({lines[row + 1] + "  " + fit_activity(activity_of(table, row), rest)});
  }
  const Rect list{area.x, area.y + 2, area.width,
                  std::min(area.height - 3 - note_rows, static_cast<int>(rows.size()))};
  draw_progress_bar(canvas, {area.x + 1, area.y, area.width - 2, 1}, share_done(table));
  canvas.write({area.x + 2, area.y + 1}, lines[0], faint);
  draw_choices(canvas, list, rows, selected, Numbers::hidden);
  if (notes.empty()) return {area.x, area.y, area.width, list.height + 2};
  canvas.write_centred({area.x, list.bottom() + 1, area.width, note_rows}, notes);
  return {area.x, area.y, area.width, list.height + 2 + note_rows};
}

}  // namespace

void draw_table(Canvas& canvas, const Scene& scene, const Table& table) {
  const Size size = canvas.size();
  const Rect column = canvas.bounds().centre({std::min(size.width, widest_table), size.height - 1});
  draw_header(canvas, column.inset(1, 0),
              fmt::format("{} {}", table.is_partial() ? "Partial table of" : "Tournament",
                          table.heading.name.str()),
              terms_of(table.heading));

  // An open one keeps room for all names, so that its QR code does not jump as they come.
  const int below_all_rows = size.height - 9 - static_cast<int>(table.rows.size());
  const int most_status_rows =
      table.is_open() ? (size.height - 1) / 4 : std::max(size.height / 4, below_all_rows);
  const auto status = status_of(scene, table, {column.width, most_status_rows});
  const int status_rows = table.is_open() ? most_status_rows : static_cast<int>(status.size());
  const Rect above{column.x, 1, column.width, column.height - 1 - status_rows};
  const Rect used =
      table.is_open()
          ? draw_invitation(canvas, {0, above.y, size.width, above.height}, scene.invitation)
          : draw_standings(canvas, above, table.at(scene.now), scene.controls.selected_row(table));
  canvas.write_centred(
      {column.x, std::min(used.bottom() + 1, above.bottom()), column.width, status_rows}, status);
}

}  // namespace tictactoe::client
