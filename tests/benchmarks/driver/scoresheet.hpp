#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/game.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::benchmark {

/// The driver's own record of a room's games, against which it checks every STATE.
class Scoresheet {
 public:
  explicit Scoresheet(Rules board) : board_{board} {}

  /// Known from the first STATE of each game on, because the server draws the first turn.
  const Game& game() const { return *game_; }

  void record_move(Cell cell);
  void start_next_game();

  /// Throws unless the line shows the recorded game.
  void check(std::string_view state_line);

 private:
  bool agrees_with(const message::State& state) const;

  Rules board_;
  std::optional<Game> game_;
  std::int64_t game_number_ = 1;
  Score score_;
  std::string approved_line_;  // spares parsing the same line for each member of the room
};

}  // namespace tictactoe::benchmark
