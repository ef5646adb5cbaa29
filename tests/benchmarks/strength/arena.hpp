#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::benchmark {

struct Player {
  std::string name;
  std::function<Cell(const server::Turn&)> move;
};

/// Plays games between the computer's levels, and prints their scores.
class Arena {
 public:
  /// A search of `hard` gets that many positions, or else that much time.
  Arena(std::optional<std::int64_t> positions, Milliseconds time)
      : positions_{positions}, time_{time} {}

  server::Random& random() { return random_; }
  server::Effort effort() const;

  /// Each player has an engine of its own, so it learns nothing from the other's searches.
  Player computer(Level level);

  /// Each side begins half of the games. On gomoku, each even opening is played from both sides.
  std::vector<double> match(Rules board, std::int64_t games, const Player& first,
                            const Player& second);

 private:
  std::optional<std::int64_t> positions_;
  Milliseconds time_;
  server::Random random_{7133};
};

/// Returns the moves from this position to the end of the game.
std::vector<Cell> play_on(Game& game, const Player& o, const Player& x);

/// A win counts 1 and a draw a half.
double points_of(Mark mark, const Game& finished);

/// Prints the mean with its margin of 95% confidence, and whether it is within the target.
void report(const std::string& what, const std::vector<double>& points, int at_least,
            int at_most = 100);

}  // namespace tictactoe::benchmark
