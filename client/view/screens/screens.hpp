#pragma once

#include <string_view>

#include "client/core/lookup/review.hpp"
#include "client/view/widgets/widgets.hpp"

namespace tictactoe::client {

Canvas game_screen(const Scene& scene, Size size);

/// Says when a countdown on that screen next changes, if nothing else happens.
Time next_redraw(const Scene& scene);

/// The screen of an organiser, and of an entrant between games, is this table.
void draw_table(Canvas& canvas, const Scene& scene, const Table& table);

/// The replay must be complete.
Canvas replay_screen(const Replay& replay, Point& scroll, Size size);

/// The note is what has happened meanwhile in the player's room.
Canvas review_screen(const Review& review, std::string_view note, Point& scroll, Size size);

/// The opponents are listed from the one of that number.
Canvas player_screen(const PlayerPage& page, std::size_t first_opponent, Size size);

Canvas question_screen(const Question& question, Size size);
Canvas progress_screen(std::string_view text, Size size);

}  // namespace tictactoe::client
