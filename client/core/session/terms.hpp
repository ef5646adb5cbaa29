#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/protocol/command.hpp"

// These give the terms of a game, as a player reads them and as a command asks for them.

namespace tictactoe::client {

/// Gives words such as "Five in a row".
std::string title_of(Rules board);

/// Gives words such as "Five in a row, even opening".
std::string title_of(Rules board, Opening opening);

/// Gives the whole rules, in few enough words for the smallest window.
std::string rules_of(Rules board);

/// Gives words such as "waiting in den, Ultimate, 30 s a move". It has only a name that was chosen.
std::string terms_of(const message::Listing& listing);

/// Gives words such as "Ultimate, 2 s a move, 4 games a pair".
std::string terms_of(const message::Tournament& tournament);

/// Gives words such as "2.5 s" and "12 s".
std::string pace_text(Milliseconds pace);

/// Gives words such as "1 win" and "2 wins".
std::string counted(std::int64_t count, std::string_view noun);

/// Says that this is the highest level that the player has beaten on the board in question.
std::string beaten_text(Level level);

/// Gives the PLAY that meets whoever waits in that room, also again after either has left.
command::Play entry_for(const message::Listing& listing);

// An entry is a PLAY, a HOTSEAT, a WATCH, an ENTER or a TOURNAMENT.
Rules board_of(const Command& entry);
Command on_board(Command entry, Rules board);  // A start is for its own board only.
std::optional<TournamentName> tournament_of(const Command& entry);

}  // namespace tictactoe::client
