#include "client/core/session/unanswered.hpp"

#include <utility>

namespace tictactoe::client {

void Unanswered::settle_by(const message::State& state) {
  const auto has_left = [&](const command::Guards& position) {
    return state.over() || position.game != state.game || position.moves != state.moves;
  };
  if (move && has_left(move->guards)) move.reset();
  if (undo && has_left(undo->guards)) undo.reset();
  if (hint && has_left(*hint)) hint.reset();
  if (state.over() || resignation_of_game != state.game) resignation_of_game.reset();
  if (offer_after_game != state.game) offer_after_game.reset();
}

bool Unanswered::settle_by_refusal(std::string_view verb) {
  // These are sent unasked, or their refusal means nothing to the player.
  if (verb == command::Again::verb || verb == command::Tally::verb) return false;
  if (verb == command::Resign::verb) return std::exchange(resignation_of_game, {}).has_value();
  if (verb == command::Move::verb) return std::exchange(move, {}).has_value();
  if (verb == command::Undo::verb) return std::exchange(undo, {}).has_value();
  if (verb == command::Hint::verb) return std::exchange(hint, {}).has_value();
  if (verb == command::Say::verb) settle_chat();
  return true;
}

std::vector<Command> Unanswered::to_send_again() const {
  std::vector<Command> commands;
  if (hint) commands.emplace_back(command::Hint{});  // first, while its position stands
  if (move) commands.emplace_back(*move);
  if (undo) commands.emplace_back(*undo);
  if (resignation_of_game) commands.emplace_back(command::Resign{});
  if (offer_after_game) commands.emplace_back(command::Again{});
  return commands;
}

}  // namespace tictactoe::client
