#include "server/core/commands/presence.hpp"

#include <utility>

#include <fmt/format.h>

#include "server/core/commands/membership.hpp"
#include "server/core/commands/tournaments.hpp"
#include "server/core/context/telling.hpp"

namespace tictactoe::server {
namespace {

void log(const Context& context, const Player& player, std::string_view what) {
  context.log(LogLevel::info, fmt::format("{:?} {}", player.name.str(), what));
}

void welcome(Context& context, const Player& player) {
  tell(context, player,
       message::Welcome{
           .token = player.token, .grace = context.limits.grace, .name = player.name.str()});
}

void attach(Context& context, Player& player, Connection& connection) {
  player.presence = Connected{connection.id};
  connection.player = player.id;
  if (!std::exchange(connection.counted, true)) context.admission.add(connection.address);
  context.admission.overflow.erase(connection.id);
}

/// Gives up the connection that the player has, or else what was held in its stead.
void detach(Context& context, const Player& player) {
  if (const auto* away = std::get_if<Away>(&player.presence)) {
    context.admission.remove(away->address);
    context.schedule.cancel(player.id);
  } else if (auto* connection = context.connection_of(player)) {
    connection->player.reset();
  }
}

bool has_something_to_resume(const Player& player) {
  return player.seated() || player.missed_ending || player.entered || player.organises;
}

void tell_missed(Context& context, Connection& connection, const MissedEnding& ending) {
  for (const Message& message : ending.messages) {
    const auto* state = std::get_if<message::State>(&message);
    state ? tell_state(context, connection, *state, ending.board)
          : context.connections.send(connection, message);
  }
}

void return_to_room(Context& context, const Player& player) {
  Room& room = context.room_of(player);
  // Coming back may start the clock, which the player must be shown, or else the next game, which
  // must follow what is shown.
  if (room.match.running()) act(context, room, match::SetAway{player.id, false});
  show_room(context, player);
  show_game(context, player);
  act(context, room, match::SetAway{player.id, false});
}

}  // namespace

void set_name(Context& context, Connection& connection, const Name& name) {
  if (connection.player) {
    Player& player = context.players.at(*connection.player);
    if (player.name != name) log(context, player, fmt::format("is now {:?}", name.str()));
    player.name = name;
    if (player.organises) context.unsaved.tournaments.insert(*player.organises);
  } else {
    Player& player = context.players.add(name, context.chance.token(), Connected{connection.id});
    attach(context, player, connection);
    log(context, player, fmt::format("arrived from {}", connection.address));
  }
  welcome(context, context.players.at(*connection.player));
}

void drop(Context& context, Player& player, const std::string& address) {
  const Time until = context.now() + context.limits.grace;
  player.presence = Away{until, address};
  context.admission.add(address);

  const bool holds_seat = player.seated() && !context.room_of(player).match.waiting();
  if (player.membership && !holds_seat) leave(context, player);
  if (!has_something_to_resume(player) || context.limits.grace == Seconds::zero()) {
    depart(context, player);
    return;
  }
  context.schedule.set(player.id, until);
  log(context, player, "dropped, and may come back");
  if (player.seated()) act(context, context.room_of(player), match::SetAway{player.id, true});
  if (player.entered) context.tournaments.to_direct.insert(*player.entered);
}

Outcome resume(Context& context, Connection& connection, std::string_view token) {
  Player* found = context.players.find(token);
  if (!found || !has_something_to_resume(*found)) return refuse(ErrorCode::bad_token);
  Player& player = *found;

  if (Connection* old = context.connection_of(player)) {
    context.connections.dismiss(*old, ByeReason::replaced, connection.id < old->id);
  }
  detach(context, player);
  attach(context, player, connection);
  log(context, player, fmt::format("is back, from {}", connection.address));

  welcome(context, player);
  if (const auto ending = std::move(player.missed_ending))
    tell_missed(context, connection, *ending);
  if (player.membership) {
    return_to_room(context, player);
  } else if (player.entered) {
    tell(context, player, message::Entered{context.tournaments.at(*player.entered).name});
  }
  if (player.entered) context.tournaments.to_direct.insert(*player.entered);
  return {};
}

void depart(Context& context, Player& player) {
  if (player.membership) leave(context, player);
  if (player.entered) withdraw_entrant(context, player);
  if (player.organises) withdraw_organiser(context, player);
  log(context, player, "left");
  detach(context, player);
  context.players.remove(player.id);
}

}  // namespace tictactoe::server
