#pragma once

#include <optional>
#include <string>

#include "client/core/session/session.hpp"
#include "client/core/setup/question.hpp"
#include "client/view/invitation.hpp"

// The game as text: whole lines, and no escape codes.

namespace tictactoe::client {

struct Telling {
  const Invitation& invitation;

  /// Chat is wrapped to it, so that no part of a message can start a line and pass for the game's.
  std::optional<int> width;

  bool says_what_to_type = true;
};

/// Empty for news that a player need not read. `before` is the room without the news.
std::string narrate(const News& news, const KnownRoom& before, const Telling& telling);

/// Each position in turn, of a replay that is complete.
std::string replay_text(Replay replay);

/// Ends in a prompt, without a line end.
std::string pose(const Question& question);

/// What stays in the terminal if the full screen ends at this state.
std::string parting_words(const message::State& state, const KnownRoom& room);

/// The loss that the opponent is told of, if this goodbye ends a running game. Else empty.
/// The server sends no STATE to whoever has left.
std::string words_on_quitting(const message::Bye& bye, const KnownRoom& room);

}  // namespace tictactoe::client
