#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/view/drawing/canvas.hpp"
#include "common/net/address.hpp"
#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// An invitation says how a waiting player's opponent, or a tournament's entrants, get here.
struct Invitation {
  std::vector<std::string> commands;  // to paste; the likeliest address first
  std::vector<std::string> pages;
  std::vector<std::string> notes;
  std::string_view heading = "The other player joins with";

  /// This is for a player who waits on someone else's server.
  static Invitation of_guest(const command::Play& play);

  /// Adds a command, and a link if there is a page. Both lead to what `entry` has opened, which is
  /// a PLAY or a TOURNAMENT.
  void add_way(std::string_view program, const Address& server,
               std::optional<std::uint16_t> web_port, const Command& entry);
};

/// Draws as much of the invitation as fits, centred: the command first, the page's QR code last.
/// Returns the rows that it took.
Rect draw_invitation(Canvas& canvas, Rect room, const Invitation& invitation);

}  // namespace tictactoe::client
