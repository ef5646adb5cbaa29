#pragma once

#include "server/core/context/context.hpp"

// A tournament as a listener to its rooms. What follows from a result is left to the director.

namespace tictactoe::server {

void score(Context& context, const Room& room, const match::Event& event);
void score_game(Context& context, Tournament& tournament, Pairing pair, Result result);

}  // namespace tictactoe::server
