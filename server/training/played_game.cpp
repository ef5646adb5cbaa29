#include "server/training/played_game.hpp"

#include <sstream>
#include <string>

namespace tictactoe::server::training {

std::ostream& operator<<(std::ostream& out, const PlayedGame& game) {
  out << game.opening.size();
  for (const int cell : game.opening) out << ' ' << cell;
  for (const auto& [cell, best, worth] : game.moves)
    out << ' ' << cell << ' ' << best << ' ' << worth;
  return out << '\n';
}

std::istream& operator>>(std::istream& in, PlayedGame& game) {
  std::string line;
  std::getline(in, line);
  std::istringstream numbers{line};
  std::size_t opening_length = 0;
  numbers >> opening_length;
  game = {.opening = std::vector<int>(opening_length)};
  for (int& cell : game.opening) numbers >> cell;
  for (PlayedMove move; numbers >> move.cell >> move.best >> move.worth;)
    game.moves.push_back(move);
  return in;
}

}  // namespace tictactoe::server::training
