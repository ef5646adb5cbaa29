#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/message.hpp"
#include "server/core/base/limits.hpp"

// The English that the core sends or logs. No program decides on any of it.

namespace tictactoe::server::wording {

inline constexpr std::string_view restarting = "The server is restarting. Your game is kept.";

// Why something is not allowed.
inline constexpr std::string_view help_is_for_practice =
    "Undo and hints are for games without a clock, against the computer or on a hot seat.";
inline constexpr std::string_view nothing_to_take_back = "You have no move to take back.";
inline constexpr std::string_view is_an_entrant =
    "You are in a tournament, which arranges your games. LEAVE withdraws you.";
inline constexpr std::string_view only_the_organiser =
    "Only the organiser of an unfinished tournament can do that.";
inline constexpr std::string_view too_few_entrants = "It takes at least two entrants.";
inline constexpr std::string_view organises_another =
    "You organise an unfinished tournament already.";
inline constexpr std::string_view too_many_tournaments =
    "This server has as many unfinished tournaments as it takes. Try later.";

message::Hello hello(std::optional<std::uint16_t> web_port);
message::Waiting waiting();
message::Offer offer(Mark mark, std::string_view name);
message::Closed you_left(std::string_view place);
message::Closed closed_by(std::string_view leaver, Role listener);
message::Closed match_over();
message::Error error(ErrorCode code);
message::Error not_allowed(std::string_view why);
message::Error no_such_room();
message::Error other_board(Rules board, std::string_view line_to_send);
message::Error wrong_small(const Game& game);
message::Error past_the_end(std::size_t moves);
std::string why_dismissed(ByeReason reason, const Limits& limits);

std::string computer_name(Level level);
std::string status(const Game& game, const PerMark<std::string>& names);
std::string result_for_log(const RoomName& room, const PerMark<std::string>& names, Result result);

std::vector<message::Info> help();
message::Info boards_will_be_drawn();

}  // namespace tictactoe::server::wording
