#include "common/game/game.hpp"

#include <cassert>
#include <utility>

namespace tictactoe {

std::vector<Cell> Game::legal_moves() const {
  return result_ ? std::vector<Cell>{} : position_.allowed_cells();
}

std::vector<Cell> Game::line() const {
  if (!result_ || result_->by != Ending::line) return {};
  return position_.line_made_by(*result_->winner, *last_move_);
}

std::expected<Game, IllegalMove> Game::play(Mark mark, Cell cell) const {
  if (!position_.cells().contains(cell)) return std::unexpected{IllegalMove::no_such_cell};
  if (result_) return std::unexpected{IllegalMove::game_over};
  if (mark != turn_) return std::unexpected{IllegalMove::not_your_turn};
  if (!position_.cells().is_free(cell)) return std::unexpected{IllegalMove::taken};
  if (!position_.allows(cell)) return std::unexpected{IllegalMove::wrong_small};

  Game next = *this;
  next.position_.place(mark, cell);
  ++next.moves_;
  next.turn_ = other(mark);
  next.last_move_ = cell;
  if (!next.position_.line_made_by(mark, cell).empty()) {
    next.result_ = {.winner = mark, .by = Ending::line};
  } else if (next.position_.full()) {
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

std::optional<Game> play_out(Rules rules, Mark first_turn, std::span<const Cell> moves) {
  Game game{rules, first_turn};
  for (const Cell cell : moves) {
    auto next = game.play(game.turn().value_or(first_turn), cell);
    if (!next) return std::nullopt;
    game = std::move(*next);
  }
  return game;
}

}  // namespace tictactoe
