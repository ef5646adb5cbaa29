#pragma once

#include <cstddef>
#include <vector>

#include "client/core/setup/question.hpp"
#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

enum class Numbers { shown, hidden };

bool has_room_for_detail(const Choice& choice, int row_width);

/// A row for each choice, scrolled to the selected one. There must be one for each row of `area`.
void draw_choices(Canvas& canvas, Rect area, const std::vector<Choice>& choices,
                  std::size_t selected, Numbers numbers);

}  // namespace tictactoe::client
