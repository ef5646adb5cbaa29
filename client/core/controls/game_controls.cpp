#include "client/core/controls/game_controls.hpp"

#include <algorithm>
#include <utility>

#include "client/core/room/room_session.hpp"

namespace tictactoe::client {
namespace {

constexpr std::size_t most_typed = 8;

/// Gives a letter or a digit of ASCII in lower case, and zero for anything else.
char key_of(const Input& input) {
  const auto* typed = std::get_if<char32_t>(&input);
  const char key = typed && *typed <= U'z' ? to_lower(static_cast<char>(*typed)) : '\0';
  return is_letter(key) || is_digit(key) ? key : '\0';
}

bool is_command(char key) { return std::string_view{"hjklqrtu"}.contains(key); }

bool has_something_to_lose(const KnownRoom& room) { return room.running() && !room.watching(); }

std::string_view advice_on_words(const Session& session) {
  return session.is_alone() ? "Tab shows the rules and the keys." : "To talk, press t first.";
}

using SessionAction = void (Session::*)();

/// Gives null for a key that asks for nothing now.
SessionAction request_after_a_game(const Input& key, const Session& session) {
  const KnownRoom& room = session.room();
  if (key == Input{U'b'} && room.over()) return &Session::ask_for_another_board;
  if (key == Input{U'n'} && session.next_level()) return &Session::ask_for_next_level;
  if (key == Input{U'v'} && !room.running() && session.last_game()) return &Session::ask_for_review;
  return nullptr;
}

/// The result of a game that was left already says who has gone.
std::string ending_of(const message::Closed& closed, const KnownRoom& room) {
  if (!room.over()) return closed.text;
  if (room.state->by == Ending::forfeit && closed.reason == ClosedReason::opponent_left)
    return room.state->text;
  return room.state->text + ' ' + closed.text;
}

}  // namespace

void Aim::point_at(Cell cell) {
  cursor_ = cell;
  typed_.clear();
}

void Aim::step(Key arrow, Rules board) {
  Cell next = cursor_;
  if (arrow == Key::left) --next.column;
  if (arrow == Key::right) ++next.column;
  if (arrow == Key::up) --next.row;
  if (arrow == Key::down) ++next.row;
  point_at({.column = std::clamp(next.column, 0, board.columns() - 1),
            .row = std::clamp(next.row, 0, board.rows() - 1)});
}

void Aim::go_to_last_move(const message::State& state, Rules board) {
  if (state.over() || state.moves == state.laid) typed_.clear();
  const Cell middle{.column = board.columns() / 2, .row = board.rows() / 2};
  cursor_ = parse_cell(typed_, board).value_or(state.last.value_or(middle));
}

bool Aim::type(const Input& input, const Input& previous, Rules board) {
  const char key = key_of(input);
  if (input == Input{Key::backspace} && !typed_.empty()) {
    typed_.pop_back();
  } else if (key == '\0' || !belongs_to_name(key, previous, board)) {
    return false;
  } else if (typed_.size() < most_typed) {
    typed_ += key;
  }
  cursor_ = parse_cell(typed_, board).value_or(cursor_);
  return true;
}

bool Aim::belongs_to_name(char key, const Input& previous, Rules board) {
  if (is_digit(key)) {
    if (typed_.empty() && is_command(key_of(previous))) typed_ = key_of(previous);
    return !typed_.empty() || !board.has_small_boards();
  }
  // A whole name is followed by a command or by another name. In a word, no letter is a command.
  if (parse_cell(typed_, board)) typed_.clear();
  return !typed_.empty() || !is_command(key);
}

void GameControls::press(const Input& input, Session& session) {
  if (navigate(input, session)) return;
  if (session.shown_table())
    return press_at_table(as_command(input), dynamic_cast<TournamentSession&>(session));
  if (stray_keys_.is_stray(input, session.now())) {
    if (stray_keys_.in_words()) refusal_ = advice_on_words(session);
    return;
  }
  if (is_passed_over(input, session.room())) return;
  refusal_.clear();
  if (type_cell(input, std::exchange(previous_, input), session.room())) return;

  const Focus before = focus_;
  if (confirming()) {
    confirm(as_command(input), session);
  } else if (const auto* click = std::get_if<CellClick>(&input)) {
    play(click->cell, session);
  } else if (focus_ == Focus::chat) {
    press_in_chat(input, session);
  } else if (!press_on_others(input, session)) {
    press_on_board(as_command(input), session);
  }
  if (focus_ != before && as_command(input) == Input{Key::enter}) stray_keys_.expect_repeats(input);
}

/// Tab leads through the rules and the keys. Esc leads out of those, and else to the menu.
bool GameControls::navigate(const Input& input, Session& session) {
  if (shows_help()) {
    focus_ = focus_ == Focus::rules && input == Input{Key::tab} ? Focus::keys : Focus::board;
    stray_keys_.is_stray(input, session.now());
    if (input != Input{Key::tab}) stray_keys_.expect_repeats(input);
    return true;
  }
  if (focus_ != Focus::board) return false;
  if (input == Input{Key::tab}) focus_ = Focus::rules;
  const bool leaves = input == Input{Key::escape} && aim_.typed().empty();
  if (leaves) session.request(SessionRequest::menu);
  return leaves || shows_help();
}

void GameControls::reset() {
  const StrayKeys since_the_menu = stray_keys_;
  *this = {};
  stray_keys_ = since_the_menu;
}

void GameControls::press_at_table(const Input& key, TournamentSession& session) {
  const Table& table = *session.table();
  const std::size_t row = selected_row(table);
  const auto select = [&](std::size_t other) {
    if (other < table.rows.size()) selected_entrant_ = table.rows[other].name;
  };
  refusal_.clear();
  if (confirming()) return confirm(key, session);
  if (key == Input{U'q'} && table.is_finished()) return session.ask_to_quit();
  if (key == Input{U'q'}) focus_ = Focus::confirm_quit;
  if (key == Input{Key::down}) select(row + 1);
  if (key == Input{Key::up}) select(row - 1);
  if (const auto* click = std::get_if<RowClick>(&key)) select(click->index);
  if (key == Input{U'v'} && session.last_game()) session.ask_for_review();
  if (key == Input{U'd'} && !table.is_open()) session.ask_to_download();
  if (key == Input{U'w'} && !table.is_open() && !table.is_finished()) session.ask_to_watch(row);
  if (session.is_in_charge()) press_as_organiser(key, session);
}

void GameControls::press_as_organiser(const Input& key, TournamentSession& session) {
  const Table& table = *session.table();
  if (key == Input{U'c'}) focus_ = Focus::confirm_cancel;
  if (key == Input{U's'} && table.can_be_started()) session.start();
  if (key == Input{U'i'} && !table.is_open()) focus_ = Focus::invitation;
  if (key == Input{U'x'}) session.ask_to_remove({.row = selected_row(table)});
}

std::size_t GameControls::selected_row(const Table& table) const {
  const auto found = std::ranges::find(table.rows, selected_entrant_, &message::Standing::name);
  return found == table.rows.end() ? table.own_row.value_or(0) : found - table.rows.begin();
}

void GameControls::note_answer(const Input& answer, Time now) {
  stray_keys_.is_stray(answer, now);
  stray_keys_.expect_repeats(answer);
}

/// Off the classic board, Space would play the wrong cell in the middle of `h 3`.
bool GameControls::is_passed_over(const Input& input, const KnownRoom& room) const {
  if (focus_ == Focus::chat) return false;
  return std::holds_alternative<Paste>(input) ||
         (input == Input{U' '} && !room.board().is_classic());
}

void GameControls::on_event(const SessionEvent& event, const KnownRoom& before) {
  if (const auto* refusal = std::get_if<Refusal>(&event)) {
    refusal_ = refusal->why;
  } else if (const auto* notice = std::get_if<Notice>(&event)) {
    notice_ = notice->text;
  } else if (const auto* other = std::get_if<OtherBoard>(&event)) {
    notice_ = other->text();
  } else if (std::holds_alternative<Link::Interrupted>(event)) {
    notice_.clear();
  } else if (const auto* change = std::get_if<TableChanged>(&event)) {
    on_event(*change);
  } else if (std::holds_alternative<OthersChanged>(event)) {
    selected_other_ = 0;
  } else if (std::holds_alternative<Stepped>(event)) {
    aim_.go_to_last_move(before.shown(), before.board());
  } else if (const auto* state = message_in<message::State>(event)) {
    on_event(*state, before);
  } else if (const auto* closed = message_in<message::Closed>(event)) {
    if (closed->reason == ClosedReason::left) return;
    room_ending_ = ending_of(*closed, before);
    if (before.state) notice_.clear();
  }
}

void GameControls::on_event(const TableChanged& change) {
  const auto& [before, table] = change;
  if (before && before->heading.played < table.heading.played)
    notice_.clear();  // It has been read.

  // A start may have been refused for too few entrants.
  if (before && before->rows.size() != table.rows.size()) refusal_.clear();
  if (before && before->heading.status == table.heading.status) return;
  if (confirming()) focus_ = Focus::board;
  if (before) notice_.clear();
  refusal_.clear();
}

void GameControls::on_event(const message::State& state, const KnownRoom& before) {
  refusal_.clear();
  room_ending_.clear();
  if ((state.over() || !before.state) && confirming()) focus_ = Focus::board;
  if (!before.state && shows_help()) focus_ = Focus::board;  // Its clock may be running.
  if (before.state && before.state->cells == state.cells && !state.over()) return;
  if (!before.board().is_classic()) {
    aim_.go_to_last_move(state, before.board());
  } else if (!before.state) {
    aim_ = {};
  }
  if (before.state && state.moves > state.laid + 1) notice_.clear();  // By now it has been read.
}

std::optional<Cell> GameControls::cell_in_chat(const KnownRoom& room) const {
  if (focus_ != Focus::chat || !has_something_to_lose(room)) return std::nullopt;
  return parse_cell('t' + draft_, room.board());
}

bool GameControls::type_cell(const Input& input, const Input& previous, const KnownRoom& room) {
  const bool listens = focus_ == Focus::board || (confirming() && digit_of(input) > 0);
  if (!listens || room.board().is_classic() || !has_something_to_lose(room)) return false;
  if (!aim_.type(input, previous, room.board())) return false;
  focus_ = Focus::board;
  return true;
}

/// The key is not Enter or a digit, which would play a cell if a game began at that moment.
bool GameControls::press_on_others(const Input& input, Session& session) {
  const auto& others = session.room().others;
  if (selected_other_ >= others.size()) return false;
  const bool joins = input == Input{U'j'} || input == Input{U'J'};
  auto chosen = others.end();
  if (const auto* click = std::get_if<RowClick>(&input)) {
    if (click->index < others.size()) chosen = others.begin() + click->index;
  } else if (joins || as_command(input) == Input{U'w'}) {
    // Where the key does not suit the selected row, it means the first row that it does suit.
    chosen = others.begin() + selected_other_;
    if (chosen->waiting != joins)
      chosen = std::ranges::find(others, joins, &message::Listing::waiting);
  } else if (input == Input{Key::down} || input == Input{Key::up}) {
    selected_other_ += input == Input{Key::down} ? 1 : others.size() - 1;
    selected_other_ %= others.size();
  } else {
    return false;
  }
  if (chosen != others.end()) dynamic_cast<RoomSession&>(session).go_to(*chosen);
  return true;
}

void GameControls::press_on_board(const Input& input, Session& session) {
  const KnownRoom& room = session.room();
  const auto is = [&](char32_t letter) { return input == Input{letter}; };

  if (digit_of(input) > 0) {
    play_digit(input, session);
  } else if (input == Input{Key::enter}) {
    const std::string typed = aim_.typed();
    session.move_to(typed.empty() ? cell_name(aim_.cursor()) : typed);
    aim_.point_at(aim_.cursor());
    if (!typed.empty()) stray_keys_.expect_repeats(input);
  } else if (const auto step = step_of(input); step && room.over() && room.state->id) {
    session.step(*step);
  } else if (const auto* key = std::get_if<Key>(&input)) {
    aim_.step(*key, room.board());
  } else if (is(U't')) {
    focus_ = Focus::chat;
  } else if (is(U'a')) {
    room.running() ? stray_keys_.expect_words() : stray_keys_.expect_repeats(input);
    session.play_again();
  } else if (const auto ask = request_after_a_game(input, session)) {
    (session.*ask)();
  } else if (is(U'u')) {
    take_back(session);
  } else if (is(U'?')) {
    session.ask_for_hint();
  } else if (is(U'r')) {
    ask_to_resign(session);
  } else if (is(U'q')) {
    ask_to_quit(session);
  } else if (std::holds_alternative<char32_t>(input)) {
    stray_keys_.expect_words();
  }
}

void GameControls::play_digit(const Input& key, Session& session) {
  const KnownRoom& room = session.room();
  const auto name = std::to_string(digit_of(key));
  if (const auto cell = parse_cell(name, room.board())) aim_.point_at(*cell);
  // In Ultimate the same digit is another cell each turn, and here that turn comes at once.
  const auto* play = std::get_if<command::Play>(&session.entry());
  if (room.board().has_small_boards() && (!play || play->computer)) stray_keys_.expect_repeats(key);
  session.move_to(name);
}

void GameControls::press_in_chat(const Input& input, Session& session) {
  edit_line(draft_, input);
  const auto cell = cell_in_chat(session.room());
  if (input == Input{Key::escape}) {
    focus_ = Focus::board;
    if (cell) draft_.clear();
  }
  if (input != Input{Key::enter}) return;
  if (cell) {
    play(*cell, session);
  } else if (!trim(draft_).empty() && !session.say(draft_)) {
    return;
  }
  draft_.clear();
  focus_ = Focus::board;
}

void GameControls::take_back(Session& session) {
  session.is_alone() ? stray_keys_.expect_holding(U'u') : stray_keys_.expect_words();
  session.take_back();
}

void GameControls::ask_to_resign(Session& session) {
  if (!has_something_to_lose(session.room())) return session.resign();  // It is refused.
  focus_ = Focus::confirm_resign;
}

void GameControls::ask_to_quit(Session& session) {
  const KnownRoom& room = session.room();
  // Whoever begins to type q5 just as the game ends does not mean to leave.
  const bool may_be_a_column = parse_cell("q1", room.board()) && room.state && !room.watching();
  if (session.cost_of_leaving().empty() && !may_be_a_column) return session.ask_to_quit();
  focus_ = Focus::confirm_quit;
}

void GameControls::confirm(const Input& input, Session& session) {
  const Focus asked = std::exchange(focus_, Focus::board);
  const bool starts_a_word = std::holds_alternative<char32_t>(input) && digit_of(input) == 0;
  if (starts_a_word && input != Input{U'y'} && input != Input{U'n'}) stray_keys_.expect_words();
  if (input != Input{U'y'}) return;
  if (asked == Focus::confirm_resign) session.resign();
  if (asked == Focus::confirm_cancel) dynamic_cast<TournamentSession&>(session).cancel();
  if (asked == Focus::confirm_quit) session.ask_to_quit();
}

void GameControls::play(Cell cell, Session& session) {
  focus_ = Focus::board;
  aim_.point_at(cell);
  session.move(cell);
}

}  // namespace tictactoe::client
