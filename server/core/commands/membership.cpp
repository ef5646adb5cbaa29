#include "server/core/commands/membership.hpp"

#include <fmt/format.h>

#include "server/core/base/wording.hpp"
#include "server/core/context/telling.hpp"

namespace tictactoe::server {
namespace {

Room& room_for_two(Context& context, const std::optional<RoomName>& name, const Terms& terms) {
  if (!name) return context.lobby.room_for_anyone(terms, context.chance);
  Room* room = context.lobby.find(*name);
  return room ? *room : context.lobby.open(*name, terms);
}

/// A room is entered only by naming its board, so no program meets one that it cannot play.
Outcome refuse_board(const Room& room, auto command) {
  command.board = room.match.terms().board;
  return std::unexpected{wording::other_board(command.board, to_line(command))};
}

Attendance attendance_of(const Player& player) {
  const auto* away = std::get_if<Away>(&player.presence);
  return !away ? Attendance::here : away->since_restart ? Attendance::not_back : Attendance::away;
}

/// A restart forfeits nothing, but a tournament must go on for an opponent who is back.
bool forfeits_by_leaving(const Room& room, Mark leaver) {
  const auto is_back = [&](Mark mark) {
    return room.match.attendance(mark) != Attendance::not_back;
  };
  return room.match.running() && (is_back(leaver) || (room.tournament && is_back(other(leaver))));
}

void vacate(Context& context, const Room& room) {
  for (Entrant& entrant : context.tournaments.at(room.tournament->id).entrants) {
    if (entrant.room == room.id) entrant.room.reset();
  }
}

}  // namespace

Outcome play(Context& context, Player& player, const command::Play& play) {
  if (play.computer) {
    Room& room = open_unnamed(context, {.board = play.board, .clock = play.clock});
    enter_room(context, player, room, Role::o);
    return act(context, room, match::Sit{Mark::x, Computer{*play.computer}, "Computer"});
  }
  Room& room =
      room_for_two(context, play.room,
                   {.board = play.board, .clock = play.clock ? play.clock : context.limits.clock});
  if (!room.match.waiting()) return refuse(ErrorCode::room_full);
  if (room.match.terms().board != play.board) return refuse_board(room, play);
  enter_room(context, player, room, room.members.empty() ? Role::o : Role::x);
  if (room.match.waiting()) show_game(context, player);
  return {};
}

Outcome hotseat(Context& context, Player& player, const command::Hotseat& hotseat) {
  Room& room = open_unnamed(context, {.board = hotseat.board, .clock = hotseat.clock});
  enter_room(context, player, room, Role::both);
  return act(context, room, match::Sit{Mark::x, Person{player.id}, hotseat.x_name.str()});
}

Outcome watch(Context& context, Player& player, const command::Watch& watch) {
  Room* room = context.lobby.find(watch.room);
  if (!room) return std::unexpected{wording::no_such_room()};
  if (room->match.terms().board != watch.board) return refuse_board(*room, watch);
  enter_room(context, player, *room, Role::watcher);
  show_game(context, player);
  return {};
}

Room& open_unnamed(Context& context, const Terms& terms) {
  return context.lobby.open(context.lobby.make_up_name(context.chance), terms);
}

void enter_room(Context& context, Player& player, Room& room, Role role) {
  player.membership = {room.id, role};
  room.members.insert({role, player.id});
  context.log(LogLevel::info, fmt::format("room {}: {:?} entered as {}", room.name.str(),
                                          player.name.str(), spell(role)));
  show_room(context, player);
  if (role == Role::watcher) {
    ++room.watchers;
  } else {
    act(context, room,
        match::Sit{mark_of(role), Person{player.id, attendance_of(player)}, player.name.str()});
  }
}

void leave(Context& context, Player& player) {
  Room& room = context.room_of(player);
  const Role role = player.membership->role;
  player.membership.reset();
  room.members.erase({role, player.id});
  if (role == Role::watcher) {
    --room.watchers;
    return;
  }
  const Mark leaver = room.match.acting_mark(role);
  if (forfeits_by_leaving(room, leaver)) act(context, room, match::GiveUp{leaver, Ending::forfeit});
  close_room(context, room, leaver);
}

void close_room(Context& context, Room& room, std::optional<Mark> leaver) {
  for (const auto& [role, id] : room.members) {
    Player& player = context.players.at(id);
    const auto closed =
        leaver ? wording::closed_by(room.match.names()[*leaver], role) : wording::match_over();
    tell(context, player, closed);
    if (player.seated() && !room.tournament && context.may_be_away(player)) {
      player.missed_ending = std::make_unique<MissedEnding>(
          room.match.terms().board,
          std::vector<Message>{state_message(room, context.now()), closed});
    }
    player.membership.reset();
  }
  if (room.tournament) vacate(context, room);
  if (room.awaits_thought) context.thinker.forget(room.id);
  if (room.is_stored) context.unsaved.closed_rooms.push_back(room.id);
  context.unsaved.rooms.erase(room.id);
  context.schedule.cancel(room.id);
  context.lobby.remove(room);
}

}  // namespace tictactoe::server
