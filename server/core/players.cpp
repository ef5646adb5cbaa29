#include "server/core/players.hpp"

#include <utility>

#include <fmt/core.h>

namespace tictactoe::server {
namespace {

bool has_something_to_resume(const Player& player) {
  return player.room ? player.role != Role::watcher : player.missed_ending != nullptr;
}

void detach(Player& player) {
  if (Connection* connection = std::exchange(player.connection, nullptr)) {
    connection->player = nullptr;
  }
}

}  // namespace

void Players::arrive(Connection& connection, const Name& name) {
  auto owned = std::make_unique<Player>(name, context_.chance.token(), context_.schedule);
  Player& player = *owned;
  by_token_.emplace(player.token, std::move(owned));
  connection.attach(player);
  log(player, fmt::format("arrived from {}", connection.address));
}

void Players::welcome(const Player& player) const {
  player.tell(message::Welcome{
      .token = player.token, .grace = context_.limits.grace, .name = player.name.str()});
}

void Players::drop(Player& player) {
  const bool waiting = player.room && player.room->waiting();
  if (!has_something_to_resume(player) || waiting || context_.limits.grace == Seconds::zero()) {
    remove(player);
    return;
  }
  player.held_place = std::move(player.connection->place);
  detach(player);
  player.grace.set(context_.limits.grace, [this, &player] { remove(player); });
  if (player.room) player.room->announce_presence(player);
  log(player, "dropped; the seat is held");
}

bool Players::resume(Connection& connection, std::string_view token) {
  const auto found = by_token_.find(token);
  if (found == by_token_.end()) return false;
  Player& player = *found->second;
  if (!has_something_to_resume(player)) return false;

  const bool was_away = player.away();
  if (!was_away)
    player.connection->dismiss(ByeReason::replaced, connection.id < player.connection->id);
  detach(player);
  player.grace.cancel();
  player.held_place.reset();
  connection.place = admission_.readmit(connection.address);
  connection.attach(player);
  log(player, fmt::format("is back, from {}", connection.address));

  welcome(player);
  if (player.room) {
    player.room->show_to(player);
    if (was_away) player.room->announce_presence(player);
  } else {
    connection.send_state(StateLines{player.missed_ending->state});
    connection.send(player.missed_ending->closed);
    player.missed_ending.reset();
  }
  return true;
}

void Players::remove(Player& player) {
  if (player.room) lobby_.leave(player);
  log(player, "left");
  detach(player);
  by_token_.erase(by_token_.find(player.token));
}

void Players::log(const Player& player, std::string_view what) const {
  context_.log(LogLevel::info, fmt::format("'{}' {}", player.name.str(), what));
}

}  // namespace tictactoe::server
