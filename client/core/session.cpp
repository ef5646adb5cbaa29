#include "client/core/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/protocol/limits.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe::client {
namespace {

using Kind = SessionEnd::Kind;

constexpr Seconds time_for_bye{1};

/// After the other reasons, as after any broken connection, the seat is held.
bool is_final(std::optional<ByeReason> reason) {
  return reason == ByeReason::replaced || reason == ByeReason::shutdown ||
         reason == ByeReason::full;
}

/// The server's own text would tell the player to type commands of the protocol.
std::string why_not_let_in(const message::Error& error) {
  if (error.code == ErrorCode::no_room) return "There is no such room. --list shows the rooms.";
  if (error.code != ErrorCode::room_full) return error.text;
  return "Both seats in that room are taken. Choose another --room, or --watch this one.";
}

}  // namespace

Session::Session(Transport& transport, Visit visit, Listener listener, Time now)
    : channel_{transport, now},
      visit_{std::move(visit)},
      listener_{std::move(listener)},
      now_{now} {}

void Session::update(Time now) {
  now_ = now;
  while (const auto event = channel_.next_event(now)) {
    std::visit([this](const auto& news) { handle(news); }, *event);
  }
  if (stop_waiting_for_bye_ <= now) finish(Kind::normal);
}

Time Session::next_deadline() const {
  return std::min(channel_.next_deadline(), stop_waiting_for_bye_);
}

bool Session::settled() const {
  return phase_ == Phase::in_room && !leaving() && !unanswered_.move &&
         !unanswered_.resignation_of_game && !unanswered_.chat;
}

void Session::move(Cell cell) {
  if (!has_running_game()) return;
  if (!table_.my_turn()) {
    refuse(fmt::format("It is not your turn. Wait for {}.", table_.name_of(*table_.state->turn)));
  } else if (unanswered_.move) {
    refuse("Your last move is still on its way.");
  } else {
    unanswered_.move = {.cell = cell, .game = table_.state->game, .moves = table_.state->moves};
    send_wish(*unanswered_.move);
  }
}

void Session::play_again() {
  if (!has_game()) return;
  if (table_.running()) {
    refuse("The game is still running. Finish it, or resign.");
    return;
  }
  unanswered_.offer_after_game = table_.state->game;
  send_wish(command::Again{});
}

void Session::resign() {
  if (!has_running_game() || unanswered_.resignation_of_game) return;
  unanswered_.resignation_of_game = table_.state->game;
  send_wish(command::Resign{});
}

bool Session::say(std::string_view typed) {
  const auto text = ChatText::parse(typed);
  if (!text || phase_ != Phase::in_room) {
    refuse(text ? "There is no connection to a room. Try again in a moment." : text.error());
    return false;
  }
  unanswered_.chat = true;
  send_wish(command::Say{*text});
  return true;
}

void Session::quit() {
  if (leaving()) return;
  if (!channel_.is_established()) {
    finish(Kind::normal);
    return;
  }
  // Closing at once could reset the connection before the server has read this.
  channel_.send(command::Quit{});
  stop_waiting_for_bye_ = now_ + time_for_bye;
}

void Session::quit_once_named() {
  quits_once_named_ = true;
  if (token_) quit();
}

void Session::handle(const Message& message) {
  if (!std::holds_alternative<message::Error>(message)) listener_(message, table_);
  table_.learn(message, now_);
  std::visit([this](const auto& news) { react(news); }, message);
}

void Session::handle(const Channel::Interrupted&) {
  if (leaving()) {
    finish(Kind::normal);
    return;
  }
  phase_ = Phase::resuming;
  listener_(Reconnecting{}, table_);
  if (std::exchange(unanswered_.chat, false)) refuse("Your last message may not have arrived.");
}

void Session::handle(const Channel::GaveUp& gave_up) { finish(Kind::failure, gave_up.cause); }

void Session::react(const message::Hello& hello) {
  if (hello.protocol != protocol_version) {
    finish(Kind::failure,
           fmt::format("The server speaks version {} of the protocol, and this program version {}. "
                       "Update the older one.",
                       hello.protocol, protocol_version));
  } else if (token_) {
    phase_ = Phase::resuming;
    ++stray_resumes_;  // until it is answered
    channel_.send(command::Resume{*token_});
  } else {
    channel_.send(command::SetName{visit_.name});
  }
}

void Session::react(const message::Welcome& welcome) {
  if (token_) listener_(Reconnected{}, table_);
  if (phase_ == Phase::resuming) --stray_resumes_;
  token_ = welcome.token;
  channel_.established(welcome.grace);
  if (quits_once_named_) {
    quit();
  } else if (phase_ == Phase::naming) {
    enter_room();
  }
}

void Session::react(const message::State& state) {
  unanswered_.settle_by(state);
  caught_up();
}

void Session::react(const message::Chat& chat) {
  if (chat.from == voice_of(table_.role())) unanswered_.chat = false;
}

void Session::react(const message::Closed&) {
  if (leaving()) return;
  if (came_to_watch() || !visit_.waits_for_next_opponent) {
    quit();
    return;
  }
  forget_room();
  enter_room();
}

void Session::react(const message::Error& error) {
  const std::string_view verb = error.refused_verb;
  if (phase_ == Phase::resuming) {
    --stray_resumes_;
    start_afresh();
  } else if (phase_ == Phase::naming) {
    finish(error.code == ErrorCode::bad_name ? Kind::name_refused : Kind::failure, error.text);
  } else if (phase_ == Phase::lobby && came_to_watch() && has_been_in_room_) {
    refuse("The room closed while you were away.");
    quit();
  } else if (phase_ == Phase::lobby && verb == verb_of(visit_.entry)) {
    finish(Kind::failure, why_not_let_in(error));
  } else if (unanswered_.settle_by_refusal(verb)) {
    refuse(error.text);
  }
}

void Session::react(const message::Bye& bye) {
  if (leaving()) {
    finish(Kind::normal);
  } else if (bye.reason == ByeReason::replaced && stray_resumes_ > 0) {
    --stray_resumes_;
  } else if (is_final(bye.reason) || !token_) {
    finish(Kind::failure, fmt::format("The server ended the connection. {}", bye.text));
  }
}

void Session::enter_room() {
  phase_ = Phase::lobby;
  channel_.send(visit_.entry);
}

/// The server holds no seat for the token.
void Session::start_afresh() {
  if (table_.state && !came_to_watch()) {
    finish(Kind::failure,
           "The connection is back, but the server no longer holds your seat. Join again for a new "
           "game.");
    return;
  }
  forget_room();
  phase_ = Phase::naming;
  channel_.send(command::SetName{visit_.name});
}

void Session::caught_up() {
  if (phase_ != Phase::entering) return;
  phase_ = Phase::in_room;
  has_been_in_room_ = true;
  for (const Command& wish : unanswered_.to_send_again()) send_wish(wish);
}

void Session::send_wish(const Command& command) {
  if (phase_ == Phase::in_room) channel_.send(command);
}

void Session::forget_room() {
  table_.clear();
  unanswered_ = {};
}

bool Session::has_game() const {
  if (came_to_watch()) {
    refuse("You are only watching. You can chat, or quit.");
  } else if (!table_.state) {
    refuse("There is no game yet. Wait for an opponent.");
  }
  return table_.state && !came_to_watch();
}

bool Session::has_running_game() const {
  if (!has_game()) return false;
  if (table_.over()) refuse("The game is over. You can play again, or quit.");
  return table_.running();
}

void Session::finish(Kind kind, std::string cause) {
  if (!end_) end_ = {.kind = kind, .cause = std::move(cause)};
  stop_waiting_for_bye_ = never;
  channel_.close();
}

}  // namespace tictactoe::client
