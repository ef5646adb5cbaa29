#include "client/core/room/room_session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

constexpr Seconds time_to_meet{5};

/// The server's own text would tell the player to type commands of the protocol.
std::string why_not_let_in(const message::Error& error) {
  if (error.code == ErrorCode::no_room) return "There is no such room. --list shows the rooms.";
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

void RoomSession::go_to(const message::Listing& other) {
  if (!is(State::waiting)) return;
  if (!other.waiting) {
    game_to_watch_ = {other.room, other.board};
    return;
  }
  sought_ = other.names.o;
  sought_until_ = now() + time_to_meet;
  asked_ = entry_for(other);
  state_ = State::changing_rooms;
  room_.others.clear();
  link_.send(command::Leave{});
}

void RoomSession::on_welcome(bool by_token) {
  if (by_token) return;
  // A watcher goes on seeing the game, until the server shows it anew or says that it is gone.
  if (!is_watcher()) forget_room();
  state_ = State::joining;
  link_.send(asked_ = entry());
}

void RoomSession::on_token_refused() {
  if (room_.state && !is_watcher()) {
    return link_.close({SessionEnd::Cause::seat_gone,
                        "The connection is back, but the server no longer holds your seat. Join "
                        "again for a new game."});
  }
  if (is(State::joining)) emit(Notice{"The game that you had left is over."});
  link_.send_name(link_.name());
}

void RoomSession::on_entry_refused(const message::Error& error) {
  if (is_watcher() && room_.info) {
    emit(Notice{"The room closed while you were away."});
    return link_.quit({SessionEnd::Cause::room_closed});
  }
  if (enter_on_other_board(error, "room")) return;
  const bool on_own_terms = on_board(asked_, {}) == on_board(entry(), {});
  if (on_own_terms) return link_.close({SessionEnd::Cause::room_refused, why_not_let_in(error)});
  emit(Notice{"Someone else was quicker."});
  enter(entry());
}

void RoomSession::on_message(const Message& message) {
  std::visit([this](const auto& one) { read(one); }, message);
}

command::Follow RoomSession::to_follow() const {
  return {.rooms = is(State::waiting) && settings_.seeks_opponents && !is_watcher()};
}

void RoomSession::read(const message::Room& entered) {
  // A watcher who dials again must name the board that the players have changed to.
  if (is_watcher()) asked_ = settings_.entry = on_board(entry(), entered.board);
  if (!is(State::joining)) return;
  settings_.entry = asked_;
  const auto* play = std::get_if<command::Play>(&asked_);
  if (play && play->clock != entered.clock) emit(other_clock(play->clock, entered.clock));
  if (play && play->start.opening != entered.opening) {
    emit(Notice{entered.opening == Opening::even ? "This room's games begin from an even opening."
                                                 : "This room's games begin from an empty board."});
  }
}

void RoomSession::read(const message::Waiting&) {
  if (is(State::joining) || is(State::reconnecting)) state_ = State::waiting;
  arriving_.clear();
}

void RoomSession::read(const message::Listing& listing) {
  if (arriving_.size() == max_listed) return;
  arriving_.push_back(listing);
  arriving_.back().watchers = 0;  // Their coming and going is not worth a new list.
}

void RoomSession::read(const message::End&) {
  auto rooms = std::exchange(arriving_, {});
  if (!is(State::waiting) || !room_.info) return;
  const auto own = std::ranges::find(rooms, room_.info->room, &message::Listing::room);
  if (own != rooms.end()) {
    // Two who join each other at once only swap rooms. The one who is listed later then goes again.
    const auto sought = std::ranges::find(rooms.begin(), own, sought_,
                                          [](const auto& room) { return room.names.o; });
    if (sought != own && now() < sought_until_) return go_to(*sought);
    rooms.erase(own);
  }
  if (rooms == room_.others) return;
  room_.others = std::move(rooms);
  emit(OthersChanged{});
}

void RoomSession::read(const message::Closed&) {
  if (is(State::changing_rooms)) return enter(asked_);
  if (settings_.seeks_opponents && !is_watcher()) return enter(entry());
  link_.quit({SessionEnd::Cause::room_closed});
}

}  // namespace tictactoe::client
