#include "common/game/game.hpp"

#include <cassert>

namespace tictactoe {

std::expected<Game, IllegalMove> Game::play(Mark mark, Cell cell) const {
  if (result_) return std::unexpected{IllegalMove::game_over};
  if (mark != turn_) return std::unexpected{IllegalMove::not_your_turn};
  if (board_.at(cell)) return std::unexpected{IllegalMove::taken};

  Game next{other(mark)};
  next.board_ = board_.with(mark, cell);
  next.last_move_ = cell;
  if (next.board_.has_line(mark)) {
    next.result_ = {.winner = mark, .by = Ending::line};
  } else if (next.board_.full()) {
    next.result_ = {.winner = std::nullopt, .by = Ending::full};
  }
  return next;
}

Game Game::lost_by(Mark loser, Ending how) const {
  assert(!result_);
  Game ended = *this;
  ended.result_ = {.winner = other(loser), .by = how};
  return ended;
}

}  // namespace tictactoe
