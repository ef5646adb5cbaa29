#pragma once

#include <optional>
#include <string>

#include "client/core/lookup/review.hpp"

// Plain mode and the full screen both say these things of a review. A text may be empty.

namespace tictactoe::client {

/// Says which move of the game, or of a forced win, is on the board.
std::string caption_of(const Review& review);

/// Gives a sentence such as "After h9, X wins by force. i10 held."
std::string comment_on(const Review& review);

/// Gives words such as "Chances: O 62%, X 38%."
std::string chances_in(const Review& review);

/// Says how far the review has come, or how the game ended and which move lost it.
std::string summary_of(const Review& review);

/// Gives the cell to mark on the board, if the move that is shown has a verdict.
std::optional<Cell> better_move_in(const Review& review);

}  // namespace tictactoe::client
