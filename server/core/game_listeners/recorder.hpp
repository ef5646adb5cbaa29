#pragma once

#include "server/core/context/context.hpp"

// The store as a listener: it notes what is to be written.

namespace tictactoe::server {

void record(Context& context, Room& room, const match::Event& event);

/// Should the player run out of time in this turn, this is recorded as the cause.
void note_refusal(Context& context, const Player& player, const message::Error& refusal);

/// Gives the game its id and its time, and returns the id.
std::int64_t record_game(Context& context, GameRecord game);

/// As they are recorded: the computer with its level.
PerMark<std::string> recorded_names(const Match& match);

}  // namespace tictactoe::server
