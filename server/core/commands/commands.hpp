#pragma once

#include <optional>

#include "server/core/context/context.hpp"

namespace tictactoe::server {

void tell_followers(Context& context);

/// Checks that the command fits where its sender is, and hands it to whoever decides.
/// Gives the refusal, if there is one.
std::optional<message::Error> execute(Context& context, Connection& sender, const Command& command);

}  // namespace tictactoe::server
