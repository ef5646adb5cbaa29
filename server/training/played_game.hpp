#pragma once

#include <istream>
#include <ostream>
#include <vector>

namespace tictactoe::server::training {

/// A move of gomoku, with what the search made of the position before it. Cells are indices.
struct PlayedMove {
  int cell = 0;
  int best = 0;  // differs from `cell` where a move was tried for the sake of variety
  int worth = 0;
};

/// O begins. It is kept as one line of numbers: the opening's length and cells, then each move.
struct PlayedGame {
  std::vector<int> opening;
  std::vector<PlayedMove> moves;
};

std::ostream& operator<<(std::ostream& out, const PlayedGame& game);
std::istream& operator>>(std::istream& in, PlayedGame& game);

}  // namespace tictactoe::server::training
