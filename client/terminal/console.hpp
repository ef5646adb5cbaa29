#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/session/session.hpp"
#include "client/core/setup/question.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::client {

/// The player's side of the program, line by line or on the full screen.
class Console {
 public:
  virtual ~Console() = default;

  /// Nothing if the player backs out or the input has ended. Throws Cancelled on Ctrl-C.
  virtual std::optional<std::string> ask(const Question& question) = 0;

  /// Says what the program is looking up.
  virtual void show_progress(std::string_view text) = 0;

  /// Returns when the player has seen enough of it. Throws Cancelled on Ctrl-C.
  virtual void show(Replay replay) = 0;

  /// What to show whenever the player waits for others.
  virtual void set_invitation(Invitation invitation) = 0;

  /// The session's listener.
  virtual void hear(const News& news, const KnownRoom& before) = 0;

  /// Acts on what the player has entered, if anything.
  virtual void act(Session& session) = 0;

  /// Shows the session, and sleeps until there may be something to do.
  virtual void wait(const Session& session) = 0;
};

/// Whether a game begins that the player may have stopped looking out for.
inline bool calls_for_bell(const News& news, const KnownRoom& before) {
  const auto* state = message_in<message::State>(news);
  if (!state || before.watching()) return false;
  return before.waiting ||
         (before.in_tournament() && (!before.state || before.state->game != state->game));
}

}  // namespace tictactoe::client
