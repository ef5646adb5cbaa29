#pragma once

#include <optional>
#include <string>

#include "client/core/question.hpp"
#include "client/core/session.hpp"
#include "client/view/invitation.hpp"

// The game as text: whole lines, and no escape codes.

namespace tictactoe::client {

/// Empty for news that a player need not read. `before` is the table without the news.
/// Chat is wrapped to `width`, so that no part of it can start a line and pass for the game's.
std::string narrate(const News& news, const Table& before, const Invitation& invitation,
                    std::optional<int> width);

/// Ends in a prompt, without a line end.
std::string pose(const Question& question);

std::string offer_text(const message::Offer& offer, const Table& table);

/// What stays in the terminal if the full screen ends at this state.
std::string parting_words(const message::State& state, const Table& table);

}  // namespace tictactoe::client
