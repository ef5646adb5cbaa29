#include "server/core/context/telling.hpp"

#include "server/core/base/drawing.hpp"
#include "server/core/base/wording.hpp"

namespace tictactoe::server {
namespace {

/// One STATE, with the drawing that goes before it for those who sent BOARD.
struct StateLines {
  void send(Connections& connections, Connection& connection) {
    if (connection.wants_boards_drawn) {
      if (rows.empty()) rows = drawing(std::get<message::State>(state), board);
      for (const auto& row : rows) connections.send(connection, row);
    }
    connections.send_line(connection, line);
  }

  Message state;
  Rules board;
  std::string line = to_line(state);
  std::vector<message::Info> rows;  // made when first needed
};

template <class Action>
void for_each_connection(Context& context, const Room& room, const Action& action) {
  for (const Member& member : room.members) {
    if (auto* connection = context.connection_of(context.players.at(member.player)))
      action(*connection);
  }
}

}  // namespace

message::Seat seat_message(Context& context, const Match& match, Mark mark) {
  message::Seat seat{.mark = mark, .name = match.names()[mark]};
  if (const auto* person = std::get_if<Person>(&match.seat(mark))) {
    const auto* away = std::get_if<Away>(&context.players.at(person->id).presence);
    if (away) seat.grace = time_left<Seconds>(away->until, context.now());
  } else if (const auto* computer = std::get_if<Computer>(&match.seat(mark))) {
    if (!match.terms().board.is_classic()) seat.computer = computer->level;
  }
  return seat;
}

message::State state_message(const Room& room, Time now) {
  const Match& match = room.match;
  auto state = state_of(match.game());
  state.game = match.game_number();
  state.score = match.score();
  if (match.deadline() != never) state.left = time_left<Milliseconds>(match.deadline(), now);
  state.id = room.game_id;
  state.text = wording::status(match.game(), match.names());
  return state;
}

void tell(Context& context, const Player& player, const Message& message) {
  if (auto* connection = context.connection_of(player))
    context.connections.send(*connection, message);
}

void tell_state(Context& context, Connection& connection, const message::State& state,
                Rules board) {
  StateLines{state, board}.send(context.connections, connection);
}

void tell_room(Context& context, const Room& room, const Message& message,
               std::optional<PlayerId> except) {
  const std::string line = to_line(message);
  for_each_connection(context, room, [&](Connection& connection) {
    if (connection.player != except) context.connections.send_line(connection, line);
  });
}

void tell_room_state(Context& context, const Room& room, std::optional<PlayerId> except) {
  StateLines lines{state_message(room, context.now()), room.match.terms().board};
  for_each_connection(context, room, [&](Connection& connection) {
    if (connection.player != except) lines.send(context.connections, connection);
  });
}

void show_room(Context& context, const Player& player) {
  const Room& room = context.room_of(player);
  tell(context, player,
       message::Room{
           .room = room.name,
           .you = player.membership->role,
           .clock = room.match.terms().clock,
           .board = room.match.terms().board,
           .tournament = room.tournament ? std::optional{room.tournament->name} : std::nullopt});
  for (const Mark mark : both_marks) {
    const bool filled = !std::holds_alternative<Empty>(room.match.seat(mark));
    if (filled) tell(context, player, seat_message(context, room.match, mark));
  }
}

void show_game(Context& context, const Player& player) {
  const Room& room = context.room_of(player);
  const Match& match = room.match;
  if (match.waiting()) {
    tell(context, player, wording::waiting());
    return;
  }
  tell_state(context, *context.connection_of(player), state_message(room, context.now()),
             match.terms().board);
  for (const Mark mark : both_marks) {
    if (match.has_offered(mark)) tell(context, player, wording::offer(mark, match.names()[mark]));
  }
}

}  // namespace tictactoe::server
