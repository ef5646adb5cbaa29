#include "server/core/commands/membership.hpp"

#include <fmt/format.h>

#include "server/core/base/wording.hpp"
#include "server/core/context/telling.hpp"

namespace tictactoe::server {
namespace {

void enter(Context& context, Player& player, Room& room, Role role) {
  player.membership = {room.id, role};
  room.members.insert({role, player.id});
  context.log(LogLevel::info, fmt::format("room {}: {:?} entered as {}", room.name.str(),
                                          player.name.str(), spell(role)));
  show_room(context, player);
  if (role == Role::watcher) {
    ++room.watchers;
  } else {
    act(context, room, match::Sit{mark_of(role), Person{player.id}, player.name.str()});
  }
}

Room& open_unnamed(Context& context, const Terms& terms) {
  return context.lobby.open(context.lobby.make_up_name(context.chance), terms);
}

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

/// One who pings may be away already, with the silence not yet noticed.
bool may_be_away(Context& context, const Player& player) {
  const Connection* connection = context.connection_of(player);
  return !connection || connection->silence_limit;
}

void close(Context& context, Room& room, Mark leaver) {
  if (room.match.running()) act(context, room, match::GiveUp{leaver, Ending::forfeit});
  for (const auto& [role, id] : room.members) {
    Player& player = context.players.at(id);
    const auto closed = wording::closed_by(room.match.names()[leaver], role);
    tell(context, player, closed);
    if (player.seated() && may_be_away(context, player)) {
      player.missed_ending = std::make_unique<RoomEnding>(
          room.match.terms().board, state_message(room.match, context.now()), closed);
    }
    player.membership.reset();
  }
  context.lobby.remove(room);
}

}  // namespace

Outcome play(Context& context, Player& player, const command::Play& play) {
  const Terms terms{.board = play.board, .clock = play.clock};
  if (play.computer) {
    Room& room = open_unnamed(context, terms);
    enter(context, player, room, Role::o);
    return act(context, room, match::Sit{Mark::x, Computer{*play.computer}, "Computer"});
  }
  Room& room = room_for_two(context, play.room, terms);
  if (!room.match.waiting()) return refuse(ErrorCode::room_full);
  if (room.match.terms().board != play.board) return refuse_board(room, play);
  enter(context, player, room, room.members.empty() ? Role::o : Role::x);
  if (room.match.waiting()) show_game(context, player);
  return {};
}

Outcome hotseat(Context& context, Player& player, const command::Hotseat& hotseat) {
  Room& room = open_unnamed(context, {.board = hotseat.board, .clock = hotseat.clock});
  enter(context, player, room, Role::both);
  return act(context, room, match::Sit{Mark::x, Person{player.id}, hotseat.x_name.str()});
}

Outcome watch(Context& context, Player& player, const command::Watch& watch) {
  Room* room = context.lobby.find(watch.room);
  if (!room) return std::unexpected{wording::no_such_room()};
  if (room->match.terms().board != watch.board) return refuse_board(*room, watch);
  enter(context, player, *room, Role::watcher);
  show_game(context, player);
  return {};
}

void leave(Context& context, Player& player) {
  Room& room = context.room_of(player);
  const Role role = player.membership->role;
  player.membership.reset();
  room.members.erase({role, player.id});
  if (role == Role::watcher) {
    --room.watchers;
  } else {
    close(context, room, room.match.acting_mark(role));
  }
}

}  // namespace tictactoe::server
