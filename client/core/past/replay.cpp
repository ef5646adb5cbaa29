#include "client/core/past/replay.hpp"

#include <algorithm>

namespace tictactoe::client {

std::vector<Command> Replay::questions() const {
  constexpr std::int64_t longest_game = std::int64_t{Rules::max_side} * Rules::max_side;
  std::vector<Command> questions;
  // From the end, which is looked at first.
  for (auto moves = std::min(moves_, longest_game); moves >= 0; --moves) {
    questions.emplace_back(command::Replay{id_, moves});
  }
  return questions;
}

bool Replay::learn(const Message& message) {
  if (const auto* game = std::get_if<message::PastGame>(&message)) {
    if (game->board != game_.board) positions_.clear();
    game_ = *game;
  }
  if (const auto* player = std::get_if<message::PastPlayer>(&message))
    names_[player->mark] = player->name;
  const auto* position = std::get_if<message::PastPosition>(&message);
  if (!position || game_.id != id_ || !is_on(position->state, game_.board)) return false;
  if (position->state.moves > moves_) return false;
  positions_[position->state.moves] = position->state;
  return position->state.moves == at_;
}

void Replay::step(Step step) {
  switch (step) {
    case Step::first: at_ = 0; break;
    case Step::back: at_ = std::max<std::int64_t>(at_ - 1, 0); break;
    case Step::next: at_ = std::min(at_ + 1, moves_); break;
    case Step::last: at_ = moves_; break;
  }
}

const message::State* Replay::position() const {
  const auto found = positions_.find(at_);
  return found != positions_.end() ? &found->second : nullptr;
}

}  // namespace tictactoe::client
