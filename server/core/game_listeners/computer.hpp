#pragma once

#include "server/core/context/context.hpp"

// The computer as a listener: it is asked for its own moves, and for hints.

namespace tictactoe::server {

void consult_computer(Context& context, Room& room, const match::Event& event);

/// Plays the cell on the computer's turn, and otherwise gives it as a hint.
void use_thought(Context& context, Room& room, Cell cell);

}  // namespace tictactoe::server
