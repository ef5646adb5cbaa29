// How a session follows the link and the server. What the player does is in actions.cpp, and what
// only a tournament needs in tournaments.cpp.

#include "client/core/session/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/verbs.hpp"

namespace tictactoe::client {
namespace {

using Cause = SessionEnd::Cause;

constexpr Seconds time_for_goodbye{1};

/// The server's own text would tell the player to type commands of the protocol.
std::string why_not_let_in(const message::Error& error, bool is_entrant) {
  if (error.code == ErrorCode::no_room) return "There is no such room. --list shows the rooms.";
  if (error.board && is_entrant) {
    return fmt::format("That tournament plays {}. Give --board {}.", title_of(*error.board),
                       error.board->name());
  }
  if (error.board) {
    return fmt::format("That room plays {}. Give --board {}, or choose another room.",
                       title_of(*error.board), error.board->name());
  }
  if (error.code != ErrorCode::room_full) return error.text;
  return "Both seats in that room are taken. Choose another --room, or --watch this one.";
}

Notice other_clock(std::optional<Seconds> asked, std::optional<Seconds> found) {
  const auto has = found ? fmt::format("a clock of {} s a move", found->count()) : "no clock";
  const auto wanted = asked ? fmt::format("{} s", asked->count()) : "none";
  return {fmt::format("This room has {}, though you asked for {}.", has, wanted)};
}

}  // namespace

Session::Session(Transport& transport, SessionSettings settings, Listener listener, Time now)
    : link_{transport, std::move(settings.identity), settings.patience,
            objection_to_old_server(settings.entry), now},
      entry_{std::move(settings.entry)},
      seeks_opponents_{settings.seeks_opponents},
      takes_any_board_{settings.takes_any_board},
      keeps_informed_{settings.keeps_informed},
      listener_{std::move(listener)},
      state_{Joining{entry_}},
      now_{now} {}

void Session::update(Time now) {
  now_ = now;
  while (!end()) {
    const auto event = link_.next_event(now);
    if (!event) break;
    std::visit([this](const auto& news) { handle(news); }, *event);
  }
  if (next_deadline() > now) return;
  if (auto* waiting = std::get_if<Waiting>(&state_)) {
    waiting->lookout.look(now);
    link_.send(command::List{.any_board = link_.server_is_release_2()});
  }
  if (is<AtTable>()) look_at_table();
  if (const auto* leaving = std::get_if<Leaving>(&state_)) finish(leaving->end);
}

Time Session::next_deadline() const {
  Time own = never;
  if (const auto* leaving = std::get_if<Leaving>(&state_)) own = leaving->deadline;
  if (const auto* at_table = std::get_if<AtTable>(&state_)) own = at_table->next_look;
  if (const auto* waiting = std::get_if<Waiting>(&state_); waiting && seeks_opponents_) {
    own = came_to_watch() ? never : waiting->lookout.next_look();
  }
  return std::min(own, link_.next_deadline());
}

std::span<const message::Listing> Session::others_waiting() const {
  const auto* waiting = std::get_if<Waiting>(&state_);
  return waiting ? std::span{waiting->lookout.rooms()} : std::span<const message::Listing>{};
}

bool Session::settled() const {
  const bool awaits_position = room_.replay && !room_.replay->position();
  return is<Waiting, Playing, AtTable>() && !unanswered_.awaits_answer() && !awaits_position;
}

void Session::handle(const Message& message) {
  const auto* state = std::get_if<message::State>(&message);
  // The room of a kept seat has closed, and all that is left of it is its result.
  if (state && is<Returning>() && !room_.info) return tell(Notice{state->text});
  if (state && (is<ChangingRooms>() || !is_on(*state, room_.board()))) return;
  const auto* hint = std::get_if<message::Hint>(&message);
  if (hint && !room_.could_show(*hint)) return;
  if (!std::holds_alternative<message::Error>(message)) tell(message);
  room_.learn(message, now_);
  if (room_.replay && room_.replay->learn(message)) tell(Stepped{});
  follow_table(message);
  std::visit([this](const auto& news) { react(news); }, message);
}

void Session::handle(Link::Named) {
  if (is<Leaving>()) return say_goodbye();
  if (is<Returning>()) tell(Reconnected{});
  if (looks_on_) return go_to_table();
  if (const auto* joining = std::get_if<Joining>(&state_)) return enter(joining->entry);
  // A watcher goes on seeing the game, until the server shows it anew or says that it is gone.
  if (!came_to_watch()) room_.clear();
  state_ = Joining{entry_};
  link_.send(entry_);
}

void Session::handle(Link::Resumed) {
  if (is<Leaving>()) return say_goodbye();
  tell(is<Returning>() ? News{Reconnected{}} : Notice{"You are back."});
  state_ = Returning{};
  if (is_organiser()) go_to_table();
}

void Session::handle(Link::Interrupted interrupted) {
  if (const auto* leaving = std::get_if<Leaving>(&state_)) {
    const Cause cause = leaving->end.cause;
    if (cause == Cause::room_closed || cause == Cause::tournament_over) finish(leaving->end);
    return;
  }
  state_ = Returning{};
  room_.replay.reset();
  tell(Reconnecting{interrupted.by_restart});
  if (std::exchange(unanswered_.chat_messages, 0) > 0) tell(ChatInDoubt{});
}

void Session::handle(Link::TokenRefused) {
  if (const auto* leaving = std::get_if<Leaving>(&state_)) return finish(leaving->end);
  if (is_entrant() && (has_been_at_table_ || room_.state)) {
    return finish(
        {Cause::seat_gone, "The connection is back, but you are no longer in the tournament."});
  }
  if (room_.state && !came_to_watch()) {
    return finish({Cause::seat_gone,
                   "The connection is back, but the server no longer holds your seat. Join again "
                   "for a new game."});
  }
  if (is<Joining>() && !is_organiser()) tell(Notice{"Your last seat was no longer held."});
  looks_on_ = is_organiser();
  link_.start_afresh();
}

void Session::handle(const SessionEnd& end) {
  const auto* leaving = std::get_if<Leaving>(&state_);
  finish(leaving && link_.has_been_welcomed() ? leaving->end : end);
}

void Session::react(const message::Room& entered) {
  const auto* joining = std::get_if<Joining>(&state_);
  if (!joining) return;
  entry_ = joining->entry;
  const auto* play = std::get_if<command::Play>(&entry_);
  if (play && play->clock != entered.clock) tell(other_clock(play->clock, entered.clock));
}

void Session::react(const message::Waiting&) {
  if (is<Joining, Returning>()) state_ = Waiting{};
}

void Session::react(const message::State& state) {
  unanswered_.settle_by(state);
  const bool arrives = is<Joining, Waiting, Returning, AtTable>();
  if (arrives) {
    state_ = Playing{};
    for (const Command& command : unanswered_.to_send_again()) send_in_room(command);
  }
  if ((arrives || state.over()) && keeps_informed_ && link_.server_is_release_2())
    send_in_room(command::Tally{});
}

void Session::react(const message::Chat& chat) {
  if (chat.from == voice_of(room_.role())) unanswered_.settle_chat();
}

void Session::react(const message::Listing& listing) {
  auto* waiting = std::get_if<Waiting>(&state_);
  if (waiting && room_.info && listing.room != room_.info->room) waiting->lookout.note(listing);
}

void Session::react(const message::End&) {
  auto* waiting = std::get_if<Waiting>(&state_);
  if (waiting && waiting->lookout.complete()) tell(OthersWaiting{waiting->lookout.rooms()});
}

void Session::react(const message::Closed&) {
  if (is<Leaving>()) return;
  if (const auto* changing = std::get_if<ChangingRooms>(&state_)) return enter(changing->entry);
  if (is_entrant()) return go_to_table();
  if (came_to_watch() || !seeks_opponents_) return leave({Cause::room_closed});
  enter(entry_);
}

void Session::react(const message::Error& error) {
  const auto* joining = std::get_if<Joining>(&state_);
  if (joining && error.refused_verb == verb_of(joining->entry)) {
    turned_away(error);
  } else if (error.code == ErrorCode::no_tournament) {
    miss_tournament();
  } else if (error.refused_verb == command::Replay::verb) {
    if (std::exchange(room_.replay, {})) refuse(error.text);
  } else if (unanswered_.settle_by_refusal(error.refused_verb)) {
    refuse(error.text);
  }
}

void Session::react(const message::Bye& bye) {
  const auto* leaving = std::get_if<Leaving>(&state_);
  if (leaving && bye.reason == ByeReason::quit) finish(leaving->end);
}

void Session::enter(Command entry) {
  room_.clear();
  unanswered_ = {};
  link_.send(entry);
  state_ = Joining{std::move(entry)};
}

void Session::turned_away(const message::Error& error) {
  const Command& asked = std::get<Joining>(state_).entry;
  const bool on_own_terms = on_board(asked, {}) == on_board(entry_, {});
  if (came_to_watch() && room_.info) {
    tell(Notice{"The room closed while you were away."});
    leave({Cause::room_closed});
  } else if (error.board && takes_any_board_ && error.board != board_of(asked)) {
    tell(OtherBoard{*error.board, is_entrant() ? "tournament" : "room"});
    enter(on_board(asked, *error.board));
  } else if (!on_own_terms) {
    tell(Notice{"Someone else was quicker."});
    enter(entry_);
  } else {
    finish({Cause::room_refused, why_not_let_in(error, is_entrant())});
  }
}

void Session::send_in_room(const Command& command) {
  if (is<Waiting, Playing>()) link_.send(command);
}

void Session::leave(SessionEnd end) {
  if (is_ending()) return;
  state_ = Leaving{std::move(end)};
  if (link_.has_been_welcomed()) say_goodbye();
}

/// Closing at once could reset the connection before the server has read the QUIT.
void Session::say_goodbye() {
  if (leads_unfinished_tournament()) link_.send(command::Cancel{*tournament_of(entry_)});
  link_.send(command::Quit{});
  Time& deadline = std::get<Leaving>(state_).deadline;
  deadline = std::min(deadline, now_ + time_for_goodbye);
}

void Session::finish(SessionEnd end) {
  if (is<SessionEnd>()) return;
  state_ = std::move(end);
  link_.close();
}

}  // namespace tictactoe::client
