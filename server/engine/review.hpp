#pragma once

#include <optional>
#include <vector>

#include "common/game/judgement.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::server {

/// Judges the moves of a game one by one, from the last to the first. So each move's value is known
/// from what followed, and the search only has to look for a better one. Between two moves it holds
/// nothing but lists of cells, and any engine can go on with it.
class Review {
 public:
  /// Each search of a review visits about so many positions.
  static constexpr int default_positions = 50'000;

  /// The moves must be legal. The first `laid` of them get no verdict.
  Review(Rules board, Mark first, std::vector<Cell> moves, int laid,
         int positions = default_positions);

  bool is_done() const { return moves_.empty(); }

  /// If the effort's caller stops it, this judgement and all further ones mean nothing.
  Judgement judge_next(Engine& engine, Effort& effort);

  /// Holds a player's chance in a position, and the moves from there on which it rests.
  struct Variation {
    int chance = 0;
    std::vector<Cell> moves;
  };

 private:
  Rules board_;
  Mark first_;
  std::vector<Cell> moves_;  // These are still to be judged.
  int laid_;
  int positions_;
  std::optional<Variation> variation_;  // It is that of the player who is to move after them.
};

}  // namespace tictactoe::server
