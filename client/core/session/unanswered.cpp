#include "client/core/session/unanswered.hpp"

#include <utility>

namespace tictactoe::client {

void Unanswered::settle_by(const message::State& state) {
  if (move && (state.over() || move->game != state.game || move->moves != state.moves))
    move.reset();
  if (state.over() || resignation_of_game != state.game) resignation_of_game.reset();
  if (offer_after_game != state.game) offer_after_game.reset();
}

bool Unanswered::settle_by_refusal(std::string_view verb) {
  if (verb == command::Again::verb) return false;
  if (verb == command::Resign::verb) return std::exchange(resignation_of_game, {}).has_value();
  if (verb == command::Move::verb) return std::exchange(move, {}).has_value();
  if (verb == command::Say::verb) settle_chat();
  return true;
}

std::vector<Command> Unanswered::to_send_again() const {
  std::vector<Command> commands;
  if (move) commands.emplace_back(*move);
  if (resignation_of_game) commands.emplace_back(command::Resign{});
  if (offer_after_game) commands.emplace_back(command::Again{});
  return commands;
}

}  // namespace tictactoe::client
