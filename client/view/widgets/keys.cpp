#include <algorithm>

#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/widgets.hpp"

namespace tictactoe::client {
namespace {

using Focus = GameControls::Focus;
using Keys = std::vector<KeyHint>;

const KeyHint talk{"t", "talk", 2};
const KeyHint review{"v", "review"};

Keys keys_at_table(const Session& session, const Table& table) {
  const bool is_in_charge = session.is_in_charge();
  Keys keys;
  if (is_in_charge && table.can_be_started())
    keys.push_back({"s", table.is_open() ? "start" : "go on now"});
  if (!table.can_be_started() && !table.is_finished())
    keys.insert(keys.end(), {{"arrows", "choose", 6}, {"w", "watch"}});
  if (is_in_charge && !table.is_open()) keys.push_back({"i", "invite", 3});
  if (is_in_charge) keys.insert(keys.end(), {{"x", "remove", 1}, {"c", "cancel", 2}});
  if (!table.is_open()) keys.push_back({"d", "download", table.is_finished() ? 0 : 4});
  if (session.last_game()) keys.push_back(review);
  return keys;
}

Keys keys_while_waiting(const std::vector<message::Listing>& others) {
  const auto waiting = std::ranges::count(others, true, &message::Listing::waiting);
  Keys keys;
  if (others.size() > 1) keys.push_back({"arrows", "choose", 6});
  if (waiting > 0) keys.push_back({"j", "join"});
  if (waiting < std::ssize(others)) keys.push_back({"w", "watch"});
  keys.push_back(talk);
  return keys;
}

Keys keys_after_a_game(const Session& session) {
  const KnownRoom& room = session.room();
  Keys keys;
  if (!room.watching() && !room.in_tournament())
    keys = {{"a", room.opponents_offer() ? "accept" : "again"}, {"b", "other board", 1}};
  if (const auto next = session.next_level())
    keys.insert(keys.begin(), {"n", fmt::format("level {}", number_of(*next->computer))});
  if (room.state->id) keys.insert(keys.end(), {review, {"arrows", "replay", 6}});
  if (!session.is_alone()) keys.push_back(talk);
  return keys;
}

Keys keys_in_a_game(const Session& session) {
  const KnownRoom& room = session.room();
  if (room.watching()) return {talk};
  Keys keys{{"arrows or b2", "aim", 6}, {"enter", "play"}};
  if (room.board().is_classic() || numbered_small_board(*room.state))
    keys = {{"1-9", "play"}, {"arrows", "aim", 6}, {"enter", "play there", 7}};
  if (session.offers_help()) keys.insert(keys.end(), {{"u", "undo", 2}, {"?", "hint", 3}});
  if (!session.is_alone()) keys.push_back(talk);
  keys.push_back({"r", "resign", 5});
  return keys;
}

Keys all_keys(const Session& session) {
  const KnownRoom& room = session.room();
  const Table* table = session.shown_table();
  Keys keys = table            ? keys_at_table(session, *table)
              : room.running() ? keys_in_a_game(session)
              : room.over()    ? keys_after_a_game(session)
                               : keys_while_waiting(room.others);
  if (!table && !room.state && session.last_game()) keys.push_back(review);
  // At a table the keys are many, and Tab leads to those that have no room.
  const int after_a_game = room.over() ? 1 : 0;
  keys.push_back(table ? KeyHint{"tab", "help"} : KeyHint{"tab", "rules", 1 + after_a_game});
  if (session.settings().watches_meanwhile) {
    keys.push_back({"esc", "back"});
  } else {
    keys.push_back({"esc", "menu", after_a_game});
    keys.push_back({"q", "quit", room.running() || table ? 4 : 1 + after_a_game});
  }
  return keys;
}

}  // namespace

Keys key_hints(const Scene& scene) {
  const Focus focus = scene.controls.focus();
  if (focus == Focus::rules) return {{"tab", "all keys"}, {"esc", "back"}};
  if (focus == Focus::keys || focus == Focus::invitation) return {{"esc", "back"}};
  if (!typed_cell(scene).empty()) return {{"enter", "play there"}, {"esc", "cancel"}};
  if (focus == Focus::chat) return {{"enter", "send"}, {"esc", "back to the game"}};
  if (focus != Focus::board) return {{"y", "yes"}, {"n", "no"}};
  return all_keys(scene.session);
}

void draw_help(Canvas& canvas, const Scene& scene) {
  const auto [width, height] = canvas.size();
  const int text_width = std::min(width, widest_column) - 4;
  const Table* table = scene.session.shown_table();
  const Rules board = table ? table->heading.board : scene.room.board();
  const bool shows_rules = scene.controls.focus() == Focus::rules;
  std::vector<std::string> lines;
  if (shows_rules) {
    lines = wrap(rules_of(board), text_width);
  } else {
    for (const auto& hint : all_keys(scene.session))
      lines.push_back(pad(hint.key, 14).append(hint.action));
  }
  const Rect panel =
      Rect{0, 0, width, height - 1}.centre({text_width + 4, static_cast<int>(lines.size()) + 2});
  Rect row = draw_panel(canvas, panel, shows_rules ? "Rules: " + title_of(board) : "Keys");
  for (const auto& line : lines) canvas.write({row.x, row.y++}, line);
}

}  // namespace tictactoe::client
