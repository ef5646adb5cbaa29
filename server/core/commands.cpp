#include "server/core/commands.hpp"

#include "server/core/wording.hpp"

namespace tictactoe::server {
namespace {

Outcome refuse(ErrorCode code) { return std::unexpected{code}; }

Room* room_of(const Connection& connection) {
  return connection.player ? connection.player->room : nullptr;
}

Outcome is_in_lobby(const Connection& connection) {
  if (!connection.player) return refuse(ErrorCode::no_name);
  if (room_of(connection)) return refuse(ErrorCode::in_room);
  return {};
}

bool is_playing(const Connection& connection) {
  const Room* room = room_of(connection);
  return room && !room->waiting() && connection.player->role != Role::watcher;
}

}  // namespace

Outcome Commands::operator()(const command::SetName& set) const {
  if (room_of(sender)) return refuse(ErrorCode::in_room);
  if (sender.player) {
    sender.player->name = set.name;
  } else {
    players.arrive(sender, set.name);
  }
  players.welcome(*sender.player);
  return {};
}

Outcome Commands::operator()(const command::Play& play) const {
  if (auto allowed = is_in_lobby(sender); !allowed) return allowed;
  return lobby.play(*sender.player, play);
}

Outcome Commands::operator()(const command::Hotseat& hotseat) const {
  if (auto allowed = is_in_lobby(sender); !allowed) return allowed;
  lobby.hotseat(*sender.player, hotseat);
  return {};
}

Outcome Commands::operator()(const command::Watch& watch) const {
  if (auto allowed = is_in_lobby(sender); !allowed) return allowed;
  return lobby.watch(*sender.player, watch.room);
}

Outcome Commands::operator()(const command::Move& move) const {
  if (!is_playing(sender)) return refuse(ErrorCode::not_playing);
  return room_of(sender)->move(*sender.player, move);
}

Outcome Commands::operator()(const command::Again&) const {
  if (!is_playing(sender)) return refuse(ErrorCode::not_playing);
  return room_of(sender)->offer_again(*sender.player);
}

Outcome Commands::operator()(const command::Resign&) const {
  if (!is_playing(sender)) return refuse(ErrorCode::not_playing);
  return room_of(sender)->resign(*sender.player);
}

Outcome Commands::operator()(const command::Say& say) const {
  if (!room_of(sender)) return refuse(ErrorCode::no_room);
  return room_of(sender)->say(*sender.player, say.text);
}

Outcome Commands::operator()(const command::Leave&) const {
  if (!room_of(sender)) return refuse(ErrorCode::no_room);
  lobby.leave(*sender.player);
  sender.send(wording::you_left());
  return {};
}

Outcome Commands::operator()(const command::Resume& resume) const {
  if (room_of(sender)) return refuse(ErrorCode::in_room);
  if (sender.player) return refuse(ErrorCode::bad_argument);
  if (!players.resume(sender, resume.token)) return refuse(ErrorCode::bad_token);
  return {};
}

Outcome Commands::operator()(const command::List&) const {
  for (const auto& listing : lobby.listings()) sender.send(listing);
  sender.send(message::End{static_cast<std::int64_t>(lobby.room_count())});
  return {};
}

Outcome Commands::operator()(const command::Stats&) const {
  sender.send(message::Stats{.connections = static_cast<std::int64_t>(open_connections),
                             .rooms = static_cast<std::int64_t>(lobby.room_count()),
                             .games = context.games_ended,
                             .moves = context.moves_accepted});
  return {};
}

Outcome Commands::operator()(const command::Ping& ping) const {
  if (ping.within) sender.expect_to_hear_within(*ping.within);
  sender.send(message::Pong{});
  return {};
}

Outcome Commands::operator()(const command::Help&) const {
  for (const auto& line : wording::help()) sender.send(line);
  return {};
}

Outcome Commands::operator()(const command::DrawBoards&) const {
  sender.wants_boards_drawn = true;
  sender.send(wording::boards_will_be_drawn());
  if (const Room* room = room_of(sender); room && !room->waiting()) {
    for (const auto& row : wording::drawing(Grid{room->board()})) sender.send(row);
  }
  return {};
}

Outcome Commands::operator()(const command::Quit&) const {
  if (sender.player) players.remove(*sender.player);
  sender.dismiss(ByeReason::quit);
  return {};
}

}  // namespace tictactoe::server
