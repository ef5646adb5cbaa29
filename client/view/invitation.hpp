#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/address.hpp"
#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// What a waiting player is shown about how an opponent gets here.
struct Invitation {
  std::vector<std::string> commands;  // to paste; the likeliest address first
  std::vector<std::string> pages;
  std::vector<std::string> notes;

  /// For a player who waits on someone else's server.
  static Invitation of_guest(const command::Play& play);

  /// Each of these carries the room, the board and the clock, so that it leads to the host's game.
  void add_command(std::string_view program, const Address& server, const command::Play& play);
  void add_page(const Address& web_server, const command::Play& play);
};

}  // namespace tictactoe::client
