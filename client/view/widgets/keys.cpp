#include <algorithm>

#include "client/view/drawing/text_layout.hpp"
#include "client/view/widgets/widgets.hpp"

namespace tictactoe::client {
namespace {

using Focus = GameControls::Focus;
using Keys = std::vector<KeyHint>;

constexpr KeyHint talk{"t", "talk", 2};

Keys keys_at_table(const Session& session, const Table& table) {
  const KeyHint cancel{"c", "cancel", 1};
  if (table.is_finished() || session.is_entrant()) return {};
  if (table.is_open()) return {{"s", "start"}, cancel};
  if (table.heading.paused && session.is_in_charge()) return {{"s", "go on now"}, cancel};
  Keys keys{{"arrows", "choose", 6}, {"w", "watch"}};
  if (session.is_in_charge()) keys.push_back(cancel);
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
    keys = {{"a", room.opponents_offer() ? "accept" : "again"}, {"b", "other board"}};
  if (room.state->id) keys.push_back({"arrows", "replay", 6});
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
  keys.push_back({"tab", "rules", 1});
  if (session.settings().watches_meanwhile) {
    keys.push_back({"esc", "back"});
  } else {
    keys.insert(keys.end(), {{"esc", "menu"}, {"q", "quit", room.running() ? 4 : 1}});
  }
  return keys;
}

}  // namespace

Keys key_hints(const Scene& scene) {
  const Focus focus = scene.controls.focus();
  if (focus == Focus::rules) return {{"tab", "all keys"}, {"esc", "back"}};
  if (focus == Focus::keys) return {{"esc", "back"}};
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
