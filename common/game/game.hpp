#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <vector>

#include "common/game/position.hpp"

namespace tictactoe {

enum class Ending : std::uint8_t { line, full, resign, forfeit, timeout };

struct Result {
  std::optional<Mark> winner;
  Ending by{};

  bool operator==(const Result&) const = default;
};

enum class IllegalMove { no_such_cell, game_over, not_your_turn, taken, wrong_small };

/// One game, as a value: a move gives the next game, or the reason why not.
class Game {
 public:
  Game(Rules rules, Mark first_turn) : position_{rules}, rules_{rules}, turn_{first_turn} {}

  Rules rules() const { return rules_; }
  const Position& position() const { return position_; }
  int moves() const { return moves_; }
  std::optional<Cell> last_move() const { return last_move_; }

  /// Exactly one of these two has a value.
  std::optional<Mark> turn() const { return result_ ? std::nullopt : std::optional{turn_}; }
  std::optional<Result> result() const { return result_; }

  /// In reading order, and none once the game is over.
  std::vector<Cell> legal_moves() const;

  /// What has won the game, if it ended by a line.
  std::vector<Cell> line() const;

  std::expected<Game, IllegalMove> play(Mark mark, Cell cell) const;

  /// Ends a running game off the board: by resignation, forfeit or timeout.
  Game lost_by(Mark loser, Ending how) const;

  bool operator==(const Game&) const = default;

 private:
  Position position_;
  Rules rules_;
  int moves_ = 0;
  Mark turn_;
  std::optional<Result> result_;
  std::optional<Cell> last_move_;
};

/// The game after those moves. Nothing if one of them is illegal.
std::optional<Game> play_out(Rules rules, Mark first_turn, std::span<const Cell> moves);

}  // namespace tictactoe
