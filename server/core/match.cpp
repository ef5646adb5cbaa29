#include "server/core/match.hpp"

#include <cassert>

namespace tictactoe::server {

void Match::update_game(const Game& game) {
  assert(running());
  game_ = game;
  if (const auto result = game.result()) {
    ++(result->winner ? score_.wins[*result->winner] : score_.draws);
  }
}

void Match::start_next_game(Mark first_turn) {
  assert(!running());
  game_ = Game{first_turn};
  ++game_number_;
  offer_.reset();
}

message::State Match::state() const {
  message::State state{.game = game_number_,
                       .moves = game_.board().mark_count(),
                       .cells = Grid{game_.board()},
                       .last = game_.last_move(),
                       .score = score_,
                       .turn = game_.turn()};
  if (const auto result = game_.result()) {
    state.winner = result->winner;
    state.by = result->by;
    state.line = game_.board().cells_in_lines();
  }
  return state;
}

}  // namespace tictactoe::server
