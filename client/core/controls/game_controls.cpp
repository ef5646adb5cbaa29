#include "client/core/controls/game_controls.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::client {

void GameControls::press(const Input& input, Session& session) {
  if (repeats_.is_repeat(input, session.now())) return;
  if (std::holds_alternative<Paste>(input) && focus_ != Focus::chat) return;
  refusal_.clear();

  const Focus before = focus_;
  if (confirming()) {
    confirm(as_command(input), session);
  } else if (const auto* click = std::get_if<CellClick>(&input)) {
    focus_ = Focus::board;
    play(click->cell, session);
  } else if (focus_ == Focus::chat) {
    press_in_chat(input, session);
  } else if (!press_on_others(input, session)) {
    press_on_board(as_command(input), session);
  }
  if (focus_ != before && as_command(input) == Input{Key::enter}) follow(input, session.now());
}

void GameControls::hear(const News& news, const KnownRoom& before) {
  if (const auto* refusal = std::get_if<Refusal>(&news)) {
    refusal_ = refusal->why;
  } else if (const auto* notice = std::get_if<Notice>(&news)) {
    notice_ = notice->text;
  } else if (std::holds_alternative<ChatInDoubt>(news)) {
    notice_ = ChatInDoubt::text;
  } else if (std::holds_alternative<OthersWaiting>(news)) {
    selected_other_ = 0;
  } else if (const auto* state = message_in<message::State>(news)) {
    refusal_.clear();
    farewell_.clear();
    // A notice has been read by the time that both have moved.
    if (before.state && before.state->moves != state->moves && state->moves > 1) notice_.clear();
    if (state->over() && confirming()) focus_ = Focus::board;
  } else if (const auto* closed = message_in<message::Closed>(news)) {
    if (closed->reason == ClosedReason::left) return;
    farewell_ = before.over() ? before.state->text + ' ' + closed->text : closed->text;
    notice_.clear();
  }
}

/// Not Enter or a digit, which would play a cell if a game began at that moment.
bool GameControls::press_on_others(const Input& input, Session& session) {
  const auto others = session.others_waiting();
  if (others.empty()) return false;
  const auto* click = std::get_if<RowClick>(&input);
  if (click || input == Input{U'j'} || input == Input{U'J'}) {
    const std::size_t chosen = click ? click->index : selected_other_;
    if (chosen < others.size()) session.join(others[chosen]);
  } else if (input == Input{Key::down} || input == Input{Key::up}) {
    selected_other_ += input == Input{Key::down} ? 1 : others.size() - 1;
    selected_other_ %= others.size();
  } else {
    return false;
  }
  return true;
}

void GameControls::press_on_board(const Input& input, Session& session) {
  const KnownRoom& room = session.room();
  const bool has_something_to_lose = room.running() && !room.watching();
  const auto is = [&](char32_t letter) { return input == Input{letter}; };

  if (const int digit = digit_of(input); digit > 0) {
    play(Cell::at_index(digit - 1, room.board_size()), session);
  } else if (input == Input{Key::enter}) {
    play(cursor_, session);
  } else if (const auto* key = std::get_if<Key>(&input)) {
    move_cursor(*key, room.board_size());
  } else if (is(U't')) {
    focus_ = Focus::chat;
  } else if (is(U'a')) {
    session.play_again();
  } else if ((is(U'r') || is(U'q')) && has_something_to_lose) {
    focus_ = is(U'r') ? Focus::confirm_resign : Focus::confirm_quit;
  } else if (is(U'r')) {
    session.resign();  // refused, with the reason
  } else if (is(U'q')) {
    session.quit();
  }
}

void GameControls::press_in_chat(const Input& input, Session& session) {
  edit_line(draft_, input);
  if (input == Input{Key::escape}) focus_ = Focus::board;
  if (input == Input{Key::enter} && (trim(draft_).empty() || session.say(draft_))) {
    draft_.clear();
    focus_ = Focus::board;
  }
}

void GameControls::confirm(const Input& input, Session& session) {
  const Focus asked = std::exchange(focus_, Focus::board);
  if (input != Input{U'y'}) return;
  if (asked == Focus::confirm_resign) {
    session.resign();
  } else {
    session.quit();
  }
}

void GameControls::play(Cell cell, Session& session) {
  cursor_ = cell;
  session.move(cell);
}

void GameControls::move_cursor(Key key, int board_size) {
  if (key == Key::left) --cursor_.column;
  if (key == Key::right) ++cursor_.column;
  if (key == Key::up) --cursor_.row;
  if (key == Key::down) ++cursor_.row;
  cursor_ = {.column = std::clamp(cursor_.column, 0, board_size - 1),
             .row = std::clamp(cursor_.row, 0, board_size - 1)};
}

}  // namespace tictactoe::client
