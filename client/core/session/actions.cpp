// What a player can do in a session, and why not.

#include <fmt/format.h>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

bool Session::may_move() const {
  if (!has_running_game()) return false;
  if (!room_.my_turn()) {
    refuse(fmt::format("It is not your turn. Wait for {}.", room_.name_of(*room_.state->turn)));
  } else if (unanswered_.move) {
    refuse("Your last move is still on its way.");
  }
  return room_.my_turn() && !unanswered_.move;
}

void Session::move(Cell cell) {
  if (!may_move()) return;
  unanswered_.move = {.cell = cell, .game = room_.state->game, .moves = room_.state->moves};
  send_in_room(*unanswered_.move);
}

void Session::play_again() {
  if (!has_game()) return;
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

void Session::quit() {
  if (link_.has_been_welcomed()) {
    leave(SessionEnd::Cause::quit);
  } else {
    finish({SessionEnd::Cause::quit});
  }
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
  if (room_.over()) refuse("The game is over. You can play again, or quit.");
  return room_.running();
}

}  // namespace tictactoe::client
