#pragma once

#include <string>

#include "common/protocol/command.hpp"

// On what terms a game is played, as a player reads them and as a command asks for them.

namespace tictactoe::client {

/// Such as "Five in a row".
std::string title_of(Rules board);

/// Such as "waiting in den, Ultimate, 30 s a move".
std::string terms_of(const message::Listing& listing);

/// Such as "Ultimate, 2 s a move, 4 games a pair".
std::string terms_of(const message::Tournament& tournament);

/// The PLAY that meets whoever waits in that room, and meets them again after either has left.
command::Play entry_for(const message::Listing& listing);

// An entry is a PLAY, a HOTSEAT, a WATCH, an ENTER or a TOURNAMENT.
Rules board_of(const Command& entry);
Command on_board(Command entry, Rules board);
std::optional<TournamentName> tournament_of(const Command& entry);

/// Why a server from before release 2 will not do for that entry, if it will not.
std::optional<std::string> objection_to_old_server(const Command& entry);

}  // namespace tictactoe::client
