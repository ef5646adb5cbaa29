// What a player can do in a session, and why not.

#include <fmt/format.h>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

bool Session::may_move() const {
  if (!has_running_game()) return false;
  if (!room_.my_turn()) {
    refuse(fmt::format("It is not your turn. Wait for {}.", room_.name_of(*room_.state->turn)));
  }
  return room_.my_turn() && nothing_is_on_its_way();
}

void Session::move(Cell cell) {
  if (!may_move()) return;
  unanswered_.move = {cell, present_position()};
  send_in_room(*unanswered_.move);
}

void Session::take_back() {
  if (!may_ask_for_help() || !nothing_is_on_its_way()) return;
  unanswered_.undo = {present_position()};
  send_in_room(*unanswered_.undo);
}

void Session::ask_for_hint() {
  if (!may_ask_for_help() || !may_move() || unanswered_.hint) return;
  unanswered_.hint = present_position();
  send_in_room(command::Hint{});
}

bool Session::offers_help() const {
  const auto* play = std::get_if<command::Play>(&entry_);
  const bool is_alone = room_.role() == Role::both || (play && play->computer);
  return is_alone && room_.running() && !room_.turn_ends && link_.server_is_release_2();
}

void Session::play_again() {
  if (!has_game()) return;
  if (is_entrant()) return refuse("In a tournament, the next game starts by itself.");
  if (room_.running()) return refuse("The game is still running. Finish it, or resign.");
  unanswered_.offer_after_game = room_.state->game;
  send_in_room(command::Again{});
}

void Session::resign() {
  if (!has_running_game() || unanswered_.resignation_of_game) return;
  unanswered_.resignation_of_game = room_.state->game;
  send_in_room(command::Resign{});
}

bool Session::say(std::string_view typed) {
  const auto text = ChatText::parse(typed);
  if (!text || !is<Waiting, Playing>()) {
    refuse(text ? "There is no connection to a room. Try again in a moment." : text.error());
    return false;
  }
  ++unanswered_.chat_messages;
  send_in_room(command::Say{*text});
  return true;
}

void Session::join(const message::Listing& other) {
  if (!is<Waiting>()) return;
  link_.send(command::Leave{});
  state_ = ChangingRooms{entry_for(other)};
}

void Session::step(Step step) {
  if (!room_.over()) return refuse("A game can be stepped through when it is over.");
  if (!room_.state->id) return refuse("That server is too old for replays.");
  if (!is<Playing>()) return refuse(no_connection);
  if (!room_.replay) {
    room_.replay.emplace(*room_.state->id, room_.state->moves);
    for (const Command& question : room_.replay->questions()) link_.send(question);
  }
  room_.replay->step(step);
  if (room_.replay->position()) tell(Stepped{});
}

void Session::quit_with(SessionEnd end) {
  link_.has_been_welcomed() ? leave(std::move(end)) : finish(std::move(end));
}

bool Session::has_game() const {
  if (came_to_watch()) {
    refuse("You are only watching. You can chat, or quit.");
  } else if (!room_.state) {
    refuse("There is no game yet. Wait for an opponent.");
  }
  return room_.state && !came_to_watch();
}

bool Session::has_running_game() const {
  if (!has_game()) return false;
  if (room_.over())
    refuse(is_entrant() ? "The game is over." : "The game is over. You can play again, or quit.");
  return room_.running();
}

bool Session::nothing_is_on_its_way() const {
  if (unanswered_.move) refuse("Your last move is still on its way.");
  if (unanswered_.undo) refuse("Your undo is still on its way.");
  return !unanswered_.move && !unanswered_.undo;
}

bool Session::may_ask_for_help() const {
  if (!has_running_game()) return false;
  if (!link_.server_is_release_2()) refuse("That server is too old for undo and hints.");
  return link_.server_is_release_2();
}

command::Guards Session::present_position() const {
  return {.game = room_.state->game, .moves = room_.state->moves};
}

}  // namespace tictactoe::client
