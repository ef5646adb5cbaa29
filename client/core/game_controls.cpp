#include "client/core/game_controls.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::client {

void GameControls::press(Input input, Session& session) {
  refusal_.clear();
  if (confirming()) {
    confirm(as_command(input), session);
  } else if (const auto* click = std::get_if<Click>(&input)) {
    focus_ = Focus::board;
    play(click->index, session);
  } else if (focus_ == Focus::chat) {
    press_in_chat(input, session);
  } else {
    press_on_board(as_command(input), session);
  }
}

void GameControls::hear(const News& news, const Table& before) {
  if (const auto* refusal = std::get_if<Refusal>(&news)) refusal_ = refusal->why;
  const auto* message = std::get_if<Message>(&news);
  if (!message) return;

  if (const auto* state = std::get_if<message::State>(message)) {
    refusal_.clear();
    farewell_.clear();
    if (state->over() && confirming()) focus_ = Focus::board;
  } else if (const auto* closed = std::get_if<message::Closed>(message)) {
    farewell_ = before.over() ? before.state->text + ' ' + closed->text : closed->text;
  }
}

void GameControls::press_on_board(Input input, Session& session) {
  const Table& table = session.table();
  const bool has_something_to_lose = table.running() && !table.watching();
  const auto is = [&](char32_t letter) { return input == Input{letter}; };

  if (const int digit = digit_of(input); digit > 0) {
    play(digit - 1, session);
  } else if (input == Input{Key::enter}) {
    play(cursor_.index(table.board_size()), session);
  } else if (const auto* key = std::get_if<Key>(&input)) {
    move_cursor(*key, table.board_size());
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

void GameControls::press_in_chat(Input input, Session& session) {
  edit_line(draft_, input);
  if (input == Input{Key::escape}) focus_ = Focus::board;
  // The focus stays, or the rest of a paste or a doubled Enter would play a move.
  if (input == Input{Key::enter} && (trim(draft_).empty() || session.say(draft_))) draft_.clear();
}

void GameControls::confirm(Input input, Session& session) {
  const Focus asked = std::exchange(focus_, Focus::board);
  if (input != Input{U'y'}) return;
  if (asked == Focus::confirm_resign) {
    session.resign();
  } else {
    session.quit();
  }
}

void GameControls::play(int index, Session& session) {
  const int size = session.table().board_size();
  if (index >= size * size) return;
  cursor_ = Cell::at_index(index, size);
  session.move(cursor_);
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
