#pragma once

#include <string>
#include <variant>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// Why what the player did came to nothing.
struct Refusal {
  std::string why;
};

/// Something has turned out otherwise than the player would expect.
struct Notice {
  std::string text;
};

struct ChatInDoubt {
  static constexpr std::string_view text = "Your last message may not have arrived.";
};

struct Reconnecting {};
struct Reconnected {};

/// Who else waits for an opponent, told whenever that changes.
struct OthersWaiting {
  std::vector<message::Listing> rooms;
};

/// What a player should be told.
using News =
    std::variant<Message, Refusal, Notice, ChatInDoubt, Reconnecting, Reconnected, OthersWaiting>;

/// Null unless the news is a message of that kind.
template <class Wanted>
const Wanted* message_in(const News& news) {
  return std::get_if<Wanted>(std::get_if<Message>(&news));
}

}  // namespace tictactoe::client
