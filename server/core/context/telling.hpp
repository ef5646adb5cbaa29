#pragma once

#include "server/core/context/context.hpp"

// Puts a room into messages, and those into the connections of its members.

namespace tictactoe::server {

message::Seat seat_message(Context& context, const Match& match, Mark mark);
message::State state_message(const Room& room, Time now);

/// A player who is away is told nothing.
void tell(Context& context, const Player& player, const Message& message);
void tell_state(Context& context, Connection& connection, const message::State& state, Rules board);

/// These format their lines once, however many receive them.
void tell_room(Context& context, const Room& room, const Message& message,
               std::optional<PlayerId> except = std::nullopt);
void tell_room_state(Context& context, const Room& room,
                     std::optional<PlayerId> except = std::nullopt);

/// What a member needs on coming in: first ROOM and the SEATs, then WAITING or STATE and OFFERs.
void show_room(Context& context, const Player& player);
void show_game(Context& context, const Player& player);

}  // namespace tictactoe::server
