#pragma once

#include <string_view>

#include "client/core/controls/question_controls.hpp"
#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

Canvas question_screen(const Question& question, const QuestionControls& controls, Size size);

/// While the program looks something up.
Canvas progress_screen(std::string_view text, Size size);

}  // namespace tictactoe::client
