#pragma once

#include <cstdint>
#include <expected>
#include <optional>

#include "common/game/board.hpp"

namespace tictactoe {

enum class Ending : std::uint8_t { line, full, resign, forfeit, timeout };

struct Result {
  std::optional<Mark> winner;
  Ending by{};

  bool operator==(const Result&) const = default;
};

enum class IllegalMove { game_over, not_your_turn, taken };

/// One game, as a value: a move gives the next game, or the reason why not.
class Game {
 public:
  explicit Game(Mark first_turn) : turn_{first_turn} {}

  const Board& board() const { return board_; }
  std::optional<Cell> last_move() const { return last_move_; }

  /// Exactly one of these two has a value.
  std::optional<Mark> turn() const { return result_ ? std::nullopt : std::optional{turn_}; }
  std::optional<Result> result() const { return result_; }

  std::expected<Game, IllegalMove> play(Mark mark, Cell cell) const;

  /// Ends a running game off the board: by resignation, forfeit or timeout.
  Game lost_by(Mark loser, Ending how) const;

  bool operator==(const Game&) const = default;

 private:
  Board board_;
  Mark turn_;
  std::optional<Result> result_;
  std::optional<Cell> last_move_;
};

}  // namespace tictactoe
