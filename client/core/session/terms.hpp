#pragma once

#include <string>

#include "common/protocol/command.hpp"

// On what terms a game is played, as a player reads them and as a command asks for them.

namespace tictactoe::client {

/// Such as "Five in a row".
std::string title_of(Rules board);

/// Such as "waiting in den, Ultimate, 30 s a move".
std::string terms_of(const message::Listing& listing);

/// The PLAY that meets whoever waits in that room, and meets them again after either has left.
command::Play entry_for(const message::Listing& listing);

// An entry is a PLAY, a HOTSEAT or a WATCH.
Rules board_of(const Command& entry);
Command on_board(Command entry, Rules board);

}  // namespace tictactoe::client
