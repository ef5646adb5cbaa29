#pragma once

#include "server/core/context/context.hpp"

// Writes what is unsaved to the store. If that fails, the games go on and it is tried again.

namespace tictactoe::server {

/// To be called before anything is sent, so that what a player has been told survives a crash.
void save_before_sending(Context& context);

/// For a question, whose answer must include the game that has just ended.
Store& store_after_saving(Context& context);

/// The last try, after which what is unsaved is lost.
void save_at_last(Context& context);

}  // namespace tictactoe::server
