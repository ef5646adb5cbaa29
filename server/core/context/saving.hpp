#pragma once

#include "server/core/context/context.hpp"

// Writes what is unsaved to the store. If that fails, the games go on and it is tried again.

namespace tictactoe::server {

/// To be called before anything is sent, so that what a player has been told survives a crash.
void save_before_sending(Context& context);

/// The store, with all that it can be given.
Store& updated_store(Context& context);

}  // namespace tictactoe::server
