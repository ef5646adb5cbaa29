#pragma once

#include <optional>
#include <string_view>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// The one small board in which the move is due. Its cells are 1 to 9.
std::optional<Cell> numbered_small_board(const message::State& state);

/// Plays the cell that the player has typed, such as h8 or 5, or has the session say why not.
void play_named_cell(std::string_view word, Session& session);

}  // namespace tictactoe::client
