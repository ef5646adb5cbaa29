#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// The player's commands that are not known to have arrived. Each is tied to the game that it was
/// meant for, so that sending it again after a break cannot make it count twice.
struct Unanswered {
  std::optional<command::Move> move;
  std::optional<command::Undo> undo;
  std::optional<command::Guards> hint;  // the position that it was asked for
  std::optional<std::int64_t> resignation_of_game;
  std::optional<std::int64_t> offer_after_game;
  int chat_messages = 0;

  /// Another game is not waited for: that takes the opponent.
  bool awaits_answer() const {
    return move || undo || hint || resignation_of_game || chat_messages > 0;
  }

  void settle_chat() { chat_messages = std::max(chat_messages - 1, 0); }

  /// Forgets what this state has answered or overtaken.
  void settle_by(const message::State& state);

  /// Forgets the command with that verb. False if the game had already overtaken it, in which case
  /// its refusal would only confuse.
  bool settle_by_refusal(std::string_view verb);

  /// Without chat, which has no guard.
  std::vector<Command> to_send_again() const;
};

}  // namespace tictactoe::client
