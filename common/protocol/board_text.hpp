#pragma once

#include <string>
#include <vector>

#include "common/protocol/message.hpp"

// A board in lines of ASCII, for BOARD and for the client's plain mode.

namespace tictactoe {

/// Three wide: [O] in a winning run, (O) for the last move. The cell must have a mark.
std::string mark_text(const message::State& state, Cell cell);

/// With letters above the columns and numbers beside the rows. Where there are small boards, also
/// how they stand and where the move is due.
std::vector<std::string> lettered_board(const message::State& state);

std::string where_due(const SmallBoards& smalls);

}  // namespace tictactoe
