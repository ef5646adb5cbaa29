#include "client/core/session/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/verbs.hpp"

namespace tictactoe::client {
namespace {

std::string why_no_number(const message::State& state) {
  const auto free = state.cells.free_cells();
  const auto example = std::ranges::find_if(
      free, [&](Cell cell) { return state.smalls->is_due(SmallBoards::board_of(cell)); });
  return fmt::format("Any open small board will do, so name the cell, such as {}.",
                     cell_name(example == free.end() ? Cell{} : *example));
}

}  // namespace

Session::Session(Link& link, SessionSettings settings, Listener listener)
    : link_{link},
      settings_{std::move(settings)},
      asked_{entry()},
      listener_{std::move(listener)} {}

void Session::update(Time now) {
  while (const auto event = link_.next_event(now)) {
    std::visit([this](const auto& one) { handle(one); }, *event);
    link_.follow(to_follow());
  }
}

void Session::move(Cell cell) {
  if (!may_move()) return;
  pending_.move = {cell, present_position()};
  send_in_room(*pending_.move);
}

void Session::move_to(std::string_view typed_cell) {
  if (!may_move()) return;
  const auto number = parse_number(typed_cell, {1, 9});
  if (const auto cell = parse_cell(typed_cell, room_.board())) {
    move(*cell);
  } else if (!number || !room_.state->smalls) {
    refuse(fmt::format("There is no cell {}. {}", typed_cell, cell_rule(room_.board())));
  } else if (const auto small = numbered_small_board(*room_.state)) {
    const Cell place = Cell::at_index(static_cast<int>(*number - 1), SmallBoards::side);
    move(SmallBoards::cell_at(*small, place));
  } else {
    refuse(why_no_number(*room_.state));
  }
}

void Session::take_back() {
  if (has_running_game() && nothing_is_pending()) send_undo();
}

void Session::ask_for_hint() {
  if (!may_move() || pending_.hint) return;
  pending_.hint = present_position();
  send_in_room(command::Hint{});
}

void Session::play_again() {
  if (!may_offer()) return;
  const message::Offer* theirs = settings_.interactive ? room_.opponents_offer() : nullptr;
  send_offer({.board = theirs ? theirs->board : std::nullopt});
}

void Session::offer(Rules board, std::optional<Opening> opening) {
  if (const auto objection = objection_to(opening.value_or(Opening::none), board))
    return refuse(*objection);
  if (!may_offer()) return;
  const bool is_same =
      board == room_.board() && opening.value_or(room_.opening()) == room_.opening();
  send_offer(is_same ? command::Again{} : command::Again{board, opening});
}

void Session::ask_for_another_board() {
  if (may_offer()) request(SessionRequest::another_board);
}

void Session::ask_for_next_level() {
  next_level() ? request(SessionRequest::next_level)
               : refuse("The next level comes after a win against the computer, up to level 10.");
}

void Session::ask_for_review() {
  last_game_ && !room_.running() ? request(SessionRequest::review)
                                 : refuse("A game can be reviewed when it is over.");
}

void Session::resign() {
  if (!has_running_game() || pending_.resignation_of_game) return;
  pending_.resignation_of_game = room_.state->game;
  send_in_room(command::Resign{});
}

bool Session::say(std::string_view typed) {
  const auto text = ChatText::parse(typed);
  if (!text || !(is(State::waiting) || is(State::playing))) {
    refuse(text ? "There is no connection to a room. Try again in a moment." : text.error());
    return false;
  }
  ++pending_.chat_messages;
  send_in_room(command::Say{*text});
  return true;
}

void Session::step(Step step) {
  if (!room_.over() || !room_.state->id)
    return refuse("A game can be stepped through when it is over.");
  if (!is(State::playing)) return refuse(no_connection);
  if (!room_.replay) {
    room_.replay = Replay{{.id = *room_.state->id,
                           .board = room_.board(),
                           .moves = room_.state->moves,
                           .laid = room_.state->laid}};
    link_.send(command::Replay{.id = *room_.state->id, .all_moves = true});
  }
  room_.replay->step(step);
  if (room_.replay->position()) emit(Stepped{});
}

void Session::quit() {
  if (!settings_.can_be_continued || !room_.running() || is_ending()) return fail({});
  emit(Suspended{});
  link_.close({SessionEnd::Cause::suspended});
}

void Session::show_again() const {
  shown_table() ? emit(TableRequested{shown_table()->at(now())}) : emit(Returned{});
}

void Session::fail(std::string why) {
  SessionEnd ending{SessionEnd::Cause::quit, std::move(why)};
  if (link_.has_been_welcomed()) return link_.quit(std::move(ending), before_quit());
  if (!end()) link_.close(std::move(ending));
}

void Session::drop() {
  if (!end()) link_.close({SessionEnd::Cause::dropped});
}

std::optional<Level> Session::level() const {
  const auto* play = std::get_if<command::Play>(&entry());
  if (!play || !play->computer) return std::nullopt;
  return exists_on(*play->computer, room_.board()) ? *play->computer : Level::hard;
}

std::optional<command::Play> Session::next_level() const {
  if (!level() || *level() >= Level::hard || !room_.over() || room_.state->winner != Mark::o)
    return std::nullopt;
  auto play = std::get<command::Play>(on_board(entry(), room_.board()));
  play.computer = level_numbered(number_of(*level()) + 1);
  play.start.opening = room_.opening();
  if (room_.state->laid == 0 || room_.opening() != Opening::none) play.start.from.clear();
  return play;
}

std::string_view Session::cost_of_leaving() const {
  if (is_entrant()) return "withdraw from the tournament";
  if (is_in_charge()) return "cancel the tournament";
  if (!room_.running() || is_watcher() || settings_.can_be_continued) return {};
  return room_.role() == Role::both ? "end this game" : "lose this game";
}

bool Session::offers_help() const { return is_alone() && room_.running() && !room_.turn_ends; }

bool Session::settled() const {
  // An offer of another game is not waited for, because its answer takes the opponent.
  const bool awaits_answer = pending_.move || pending_.undo || pending_.hint ||
                             pending_.resignation_of_game || pending_.chat_messages > 0 ||
                             (room_.replay && !room_.replay->position());
  return !awaits_answer && (is(State::waiting) || is(State::playing) || is(State::between_games));
}

void Session::forget_room() {
  room_.clear();
  pending_ = {};
}

void Session::enter(Command entry) {
  if (is_ending()) return;
  forget_room();
  state_ = State::joining;
  link_.send(asked_ = std::move(entry));
}

bool Session::enter_on_other_board(const message::Error& error, std::string_view place) {
  if (!error.board || !settings_.takes_any_board || error.board == board_of(asked_)) return false;
  emit(OtherBoard{*error.board, place});
  enter(on_board(asked_, *error.board));
  return true;
}

void Session::handle(Message message) {
  if (consume_rating(message)) return;
  auto* state = std::get_if<message::State>(&message);
  // The room of a saved seat has closed, and all that is left of it is its result.
  if (state && is(State::reconnecting) && !room_.info) {
    return emit(Notice{state->by == Ending::forfeit ? "That game ended when a player left it."
                                                    : state->text});
  }
  if (state && (is(State::changing_rooms) || !is_on(*state, room_.board()))) return;
  if (state) reword_result(*state, room_, settings_.interactive);
  const auto* hint = std::get_if<message::Hint>(&message);
  if (hint && !room_.could_show(*hint)) return;
  if (!std::holds_alternative<message::Error>(message)) emit(message);
  room_.apply(message, now());
  if (room_.replay && room_.replay->apply(message)) emit(Stepped{});
  std::visit([this](const auto& one) { process(one); }, message);
  on_message(message);
}

void Session::handle(Link::Welcomed welcomed) {
  if (is(State::reconnecting)) {
    emit(Reconnected{});
  } else if (welcomed.by_token) {
    emit(Notice{"You are back."});
  }
  if (welcomed.by_token) state_ = State::reconnecting;
  on_welcome(welcomed.by_token);
}

void Session::handle(Link::Interrupted interrupted) {
  state_ = State::reconnecting;
  room_.replay.reset();
  room_.others.clear();
  is_reading_rating_ = false;
  emit(interrupted);
  if (std::exchange(pending_.chat_messages, 0) > 0) emit(Notice{chat_in_doubt});
}

void Session::process(const message::State& state) {
  auto& [move, undo, hint, resignation, offer, offer_after_game, chat_messages] = pending_;
  const auto has_left = [&](const command::Guards& position) {
    return state.over() || position != present_position();
  };
  if (move && has_left(move->guards)) move.reset();
  if (undo && has_left(undo->guards) && !undo_was_overtaken()) undo.reset();
  if (hint && has_left(*hint)) hint.reset();
  if (state.over() || resignation != state.game) resignation.reset();
  if (offer_after_game != state.game) offer.reset();

  const bool arrives = std::exchange(state_, State::playing) != State::playing;
  if (arrives) send_pending_again();
  if ((arrives || state.over()) && settings_.interactive) ask_for_scores();
  if (state.over() && std::exchange(last_game_, state.id) != state.id) ask_for_rating();
}

void Session::ask_for_rating() {
  new_rating_.reset();
  if (!settings_.interactive || (room_.role() != Role::o && room_.role() != Role::x)) return;
  const auto name = RecordedName::parse(room_.name_of(mark_of(room_.role())));
  if (name) send_in_room(command::Rating{*name, room_.board()});
}

/// The answer to RATING goes on with TALLY lines, which are not the room's.
bool Session::consume_rating(const Message& message) {
  if (const auto* rating = std::get_if<message::Rating>(&message)) {
    is_reading_rating_ = true;
    if (rating->id == last_game_) emit(Message{new_rating_.emplace(*rating)});
  }
  if (std::holds_alternative<message::End>(message))
    return std::exchange(is_reading_rating_, false);
  return is_reading_rating_;
}

void Session::ask_for_scores() {
  send_in_room(command::Tally{});
  if (level()) send_in_room(command::Beaten{*RecordedName::parse(link_.name().str())});
  if (const auto next = next_level()) emit(LevelOffered{*next->computer});
}

void Session::send_pending_again() {
  if (pending_.hint) send_in_room(command::Hint{});  // This goes first, while its position stands.
  if (pending_.move) send_in_room(*pending_.move);
  if (pending_.undo) send_undo();
  if (pending_.resignation_of_game) send_in_room(command::Resign{});
  if (pending_.offer) send_in_room(*pending_.offer);
}

void Session::send_undo() {
  pending_.undo = {present_position()};
  send_in_room(*pending_.undo);
}

void Session::process(const message::Chat& chat) {
  if (chat.from == voice_of(room_.role()) && pending_.chat_messages > 0) --pending_.chat_messages;
}

void Session::process(const message::Error& error) {
  if (is(State::joining) && error.refused_verb == verb_of(asked_)) return on_entry_refused(error);
  if (error.refused_verb == command::Undo::verb && undo_was_overtaken()) return send_undo();
  if (should_report_refusal(error.refused_verb)) refuse(error.text);
}

/// Forgets the refused command. The refusal of one that the game has overtaken would only confuse.
bool Session::should_report_refusal(std::string_view verb) {
  const auto was_pending = [](auto& command) { return std::exchange(command, {}).has_value(); };
  if (verb == command::Resign::verb) return was_pending(pending_.resignation_of_game);
  if (verb == command::Move::verb) return was_pending(pending_.move);
  if (verb == command::Undo::verb) return was_pending(pending_.undo);
  if (verb == command::Hint::verb) return was_pending(pending_.hint);
  if (verb == command::Replay::verb) return was_pending(room_.replay);
  if (verb == command::Say::verb && pending_.chat_messages > 0) --pending_.chat_messages;
  // These are sent unasked, or their refusal means nothing to the player.
  return verb != command::Again::verb && verb != command::Tally::verb &&
         verb != command::Beaten::verb && verb != command::Rating::verb &&
         verb != command::Follow::verb;
}

void Session::send_in_room(const Command& command) {
  if (is(State::waiting) || is(State::playing)) link_.send(command);
}

bool Session::has_game() const {
  if (is_watcher()) {
    refuse("You are only watching. You can chat, or quit.");
  } else if (!room_.state) {
    refuse("There is no game yet. Wait for an opponent.");
  }
  return room_.state && !is_watcher();
}

bool Session::has_running_game() const {
  if (!has_game()) return false;
  if (room_.over())
    refuse(is_entrant() ? "The game is over." : "The game is over. You can play again, or quit.");
  return room_.running();
}

bool Session::may_offer() const {
  if (!has_game()) return false;
  if (is_entrant()) {
    refuse("In a tournament, the next game starts by itself.");
  } else if (room_.running()) {
    refuse("The game is still running. Finish it, or resign.");
  }
  return room_.over() && !is_entrant();
}

void Session::send_offer(command::Again offer) {
  pending_.offer = offer;
  pending_.offer_after_game = room_.state->game;
  send_in_room(offer);
}

/// The computer's reply has crossed the undo, which the server therefore refuses.
bool Session::undo_was_overtaken() const {
  if (!pending_.undo || !level() || !room_.my_turn()) return false;
  return pending_.undo->guards == command::Guards{room_.state->game, room_.state->moves - 1};
}

bool Session::may_move() const {
  if (!has_running_game()) return false;
  if (!room_.my_turn()) {
    refuse(fmt::format("It is not your turn. Wait for {}.", room_.name_of(*room_.state->turn)));
  }
  return room_.my_turn() && nothing_is_pending();
}

bool Session::nothing_is_pending() const {
  if (pending_.move) refuse("Your last move is still on its way.");
  if (pending_.undo) refuse("Your undo is still on its way.");
  return !pending_.move && !pending_.undo;
}

}  // namespace tictactoe::client
