#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/core/setup/found_server.hpp"
#include "client/core/setup/kept_seat.hpp"
#include "client/core/setup/question.hpp"

// The choices that the setup offers, and their words.

namespace tictactoe::client {

enum class Mode { join, host, computer, hotseat, watch, enter };

struct WayToPlay {
  const char* label;
  const char* detail;
  Mode mode;
  bool find = false;
};

inline constexpr std::array ways_to_play{
    WayToPlay{"Host a game", "others join this machine", Mode::host},
    WayToPlay{"Find a game on this network", "no address needed", Mode::join, true},
    WayToPlay{"Join an address", "the host tells you which", Mode::join},
    WayToPlay{"Play the computer", "at a level that you choose", Mode::computer},
    WayToPlay{"Two players at this keyboard", "take turns", Mode::hotseat},
    WayToPlay{"Watch a game", "from a server's rooms", Mode::watch},
};

/// The rows that follow the ways to play.
enum class MoreRow { board, past_games, tournaments };

/// The kept seat if there is one, the ways to play, and the other rows.
std::vector<Choice> main_menu(const KeptSeat* kept, Rules board);

inline constexpr std::array named_boards{Rules{}, Rules::ultimate(), Rules::gomoku()};

/// The named boards, and last any other size.
Question board_menu(Rules current);

/// Where `perfect` exists, `hard` is the same.
Level strongest_on(Rules board);

/// Easy, medium and the strongest.
Question level_menu(Rules board);

Question server_menu(const std::vector<FoundServer>& servers);
std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms);

}  // namespace tictactoe::client
