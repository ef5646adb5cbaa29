#pragma once

#include <cstdint>

#include "common/game/game.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::server {

/// The games that two players play in a row: the current one, the score, and who wants another.
class Match {
 public:
  explicit Match(Mark first_turn) : game_{first_turn} {}

  const Game& game() const { return game_; }
  std::int64_t game_number() const { return game_number_; }
  bool running() const { return game_.turn().has_value(); }

  /// Replaces the running game by what it has become, and scores it if that is its end.
  void update_game(const Game& game);

  bool has_offered(Mark mark) const { return offer_ == mark; }
  void offer(Mark mark) { offer_ = mark; }
  void start_next_game(Mark first_turn);

  /// All of STATE but for the clock and the text.
  message::State state() const;

 private:
  Game game_;
  std::int64_t game_number_ = 1;
  Score score_;
  std::optional<Mark> offer_;  // the second offer starts a game, so only one ever stands
};

}  // namespace tictactoe::server
