#pragma once

#include <string>
#include <variant>
#include <vector>

#include "client/core/session/table.hpp"
#include "client/core/session/terms.hpp"

namespace tictactoe::client {

/// Why what the player did came to nothing.
struct Refusal {
  std::string why;
};

/// Something has turned out otherwise than the player would expect.
struct Notice {
  std::string text;
};

/// The room has a board that the player did not name, and is asked for again with it.
struct OtherBoard {
  Rules board;
  std::string_view place = "room";

  std::string text() const {
    return "This " + std::string{place} + "'s board is " + title_of(board) + '.';
  }
};

struct ChatInDoubt {
  static constexpr std::string_view text = "Your last message may not have arrived.";
};

struct Reconnecting {
  bool server_restarts = false;
};
struct Reconnected {};

/// Who else waits for an opponent, told whenever that changes.
struct OthersWaiting {
  std::vector<message::Listing> rooms;
};

/// The room's replay is at another position.
struct Stepped {};

struct TableChanged {
  std::optional<Table> before;
  Table table;
};

struct TableRecalled {
  Table table;
};

/// What a player should be told.
using News = std::variant<Message, Refusal, Notice, OtherBoard, ChatInDoubt, Reconnecting,
                          Reconnected, OthersWaiting, Stepped, TableChanged, TableRecalled>;

/// Null unless the news is a message of that kind.
template <class Wanted>
const Wanted* message_in(const News& news) {
  return std::get_if<Wanted>(std::get_if<Message>(&news));
}

}  // namespace tictactoe::client
