#include "server/core/presence/presence.hpp"

#include <utility>

#include <fmt/format.h>

namespace tictactoe::server {

void Presence::restore(const std::vector<PlayerRecord>& players, PlayerId last) {
  last_id_ = std::to_underlying(last);
  for (const PlayerRecord& record : players) add(record);
}

void Presence::set_name(Connection& connection, const Name& name) {
  if (!connection.player) {
    Player& arrival = add({PlayerId{++last_id_}, name.str(), chance_.token()});
    attach(arrival, connection);
    log(arrival, fmt::format("arrived from {}", connection.address));
  }
  Player& player = players_.at(*connection.player);
  if (player.name != name.str()) log(player, fmt::format("is now {:?}", name.str()));
  player.name = name.str();
  welcome(player);
}

std::optional<PlayerId> Presence::owner_of(std::string_view token) const {
  const auto found = by_token_.find(token);
  return found == by_token_.end() ? std::nullopt : std::optional{found->second};
}

void Presence::resume(PlayerId id, Connection& connection) {
  Player& player = players_.at(id);
  if (Connection* old = connection_of(player)) {
    connections_.dismiss(*old, ByeReason::replaced, connection.id < old->id);
  }
  detach(player);
  attach(player, connection);
  log(player, fmt::format("is back, from {}", connection.address));
  welcome(player);
  if (const auto ending = std::move(player.missed_ending)) {
    for (const Message& message : *ending) tell(id, message);
  }
}

void Presence::drop(PlayerId id, const std::string& address) {
  Player& player = players_.at(id);
  player.where = Away{.address = address};
  connections_.take_place(address);
  start_grace(id);
}

void Presence::send_away(PlayerId id) {
  Player& player = players_.at(id);
  if (Connection* connection = connection_of(player)) connections_.end(*connection);
  detach(player);
  player.where = Away{};
}

void Presence::start_grace(PlayerId id) {
  if (auto* away = std::get_if<Away>(&players_.at(id).where)) {
    away->since = schedule_.now();
    away->until = away->since + limits_.grace;
    schedule_.set(id, away->until);
  }
}

bool Presence::extend_grace(PlayerId id, Seconds length) {
  Away& away = std::get<Away>(players_.at(id).where);
  if (away.since + length <= schedule_.now()) return false;
  schedule_.set(id, away.until = away.since + length);
  return true;
}

void Presence::remove(PlayerId id) {
  const Player& player = players_.at(id);
  log(player, "left");
  detach(player);
  by_token_.erase(player.token);
  players_.erase(id);
}

void Presence::tell(PlayerId id, const Formatted& formatted) {
  if (auto* connection = connection_of(players_.at(id))) connections_.send(*connection, formatted);
}

void Presence::keep_ending(PlayerId id, const std::vector<Message>& ending) {
  Player& player = players_.at(id);
  // One who pings may be away already, with the silence not yet noticed.
  const Connection* connection = connection_of(player);
  if (connection && !connection->silence_limit) return;
  auto& missed = player.missed_ending;
  if (!missed) missed = std::make_unique<std::vector<Message>>();
  missed->insert(missed->end(), ending.begin(), ending.end());
}

Attendance Presence::attendance(PlayerId id) const {
  const auto* away = std::get_if<Away>(&players_.at(id).where);
  if (!away) return Attendance::here;
  return away->address ? Attendance::away : Attendance::not_back;
}

std::optional<Seconds> Presence::grace_left(PlayerId id) const {
  const auto* away = std::get_if<Away>(&players_.at(id).where);
  if (!away) return std::nullopt;
  return away->until == never ? limits_.grace : time_left<Seconds>(away->until, schedule_.now());
}

Presence::Player& Presence::add(const PlayerRecord& record) {
  Player& player = players_.emplace(record.id, Player{record, Away{}}).first->second;
  by_token_.emplace(player.token, player.id);
  return player;
}

Connection* Presence::connection_of(const Player& player) {
  const auto* id = std::get_if<ConnectionId>(&player.where);
  return id ? &connections_.at(*id) : nullptr;
}

void Presence::attach(Player& player, Connection& connection) {
  player.where = connection.id;
  connection.player = player.id;
  connections_.admit(connection);
}

/// Gives up the connection that the player has, or else what was held in its stead.
void Presence::detach(const Player& player) {
  if (const auto* away = std::get_if<Away>(&player.where)) {
    if (away->address) connections_.free_place(*away->address);
    schedule_.cancel(player.id);
  } else {
    connection_of(player)->player.reset();
  }
}

void Presence::welcome(const Player& player) {
  tell(player.id, message::Welcome{player.token, limits_.grace, player.name});
}

void Presence::log(const Player& player, std::string_view what) const {
  log_(LogLevel::info, fmt::format("{:?} {}", player.name, what));
}

}  // namespace tictactoe::server
