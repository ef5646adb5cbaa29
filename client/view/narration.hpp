#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/lookup/review.hpp"
#include "client/core/session/session.hpp"
#include "client/core/setup/dialog.hpp"
#include "client/view/invitation.hpp"

// These tell the game in whole lines of text, with no escape codes.

namespace tictactoe::client {

struct NarrationOptions {
  const Invitation& invitation;

  /// Chat is wrapped to it, so that no part of a message can start a line and pass for the game's.
  std::optional<int> width;

  bool says_what_to_type = true;
  bool for_person = false;  // who is spared the names of rooms, and has more words to type
};

/// Gives an empty text for an event that a player need not read. `before` is the room before it.
std::string narrate(const SessionEvent& event, const KnownRoom& before,
                    const NarrationOptions& options);

/// Gives what a player who is in the menu should know of the open session, if anything.
std::string line_for_menu(const SessionEvent& event, const KnownRoom& before);

/// Gives each position in turn. The replay must be complete.
std::string replay_text(Replay replay, bool for_person);

/// Gives a line for each move, and then the position that is being looked at.
std::string review_text(const Review& review);

/// Gives that position alone, with the better move marked.
std::string position_text(const Review& review);

inline constexpr auto how_to_continue = "The game is kept. The menu's first row continues it.\n";

/// Ends in a prompt, without a line end.
std::string question_text(const Question& question, bool for_person = false);

/// Gives what stays in the terminal if the full screen ends at this state.
std::string exit_text(const message::State& state, const KnownRoom& room);

/// Gives the loss that the opponent is told of if this goodbye ends a running game, or no text.
/// The server sends no STATE to whoever has left.
std::string result_of_quitting(const message::Bye& bye, const KnownRoom& room, bool for_person);

std::string room_list(const std::vector<Message>& answer);
std::string game_list(const GameList& list);
std::string rating_list(const std::vector<Message>& answer, Rules board);
std::string player_text(const PlayerPage& page);

}  // namespace tictactoe::client
