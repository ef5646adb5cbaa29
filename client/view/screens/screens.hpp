#pragma once

#include <string_view>

#include "client/core/controls/question_controls.hpp"
#include "client/core/controls/table_controls.hpp"
#include "client/view/widgets/widgets.hpp"

namespace tictactoe::client {

Canvas game_screen(const Scene& scene, Size size);

/// Says when a countdown on that screen next changes, if nothing else happens.
Time next_redraw(const Scene& scene);

/// This is for an organiser, and for an entrant between games. The session must have a table.
Canvas table_screen(const Scene& scene, const TournamentSession& session,
                    const TableControls& controls, Size size);

/// The replay must be complete.
Canvas replay_screen(const Replay& replay, Point& scroll, Size size);

Canvas question_screen(const Question& question, const QuestionControls& controls, Size size);
Canvas progress_screen(std::string_view text, Size size);

}  // namespace tictactoe::client
