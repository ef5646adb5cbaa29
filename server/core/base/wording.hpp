#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/message.hpp"
#include "server/core/base/limits.hpp"

// The English that the core sends or logs. No program decides on any of it.

namespace tictactoe::server::wording {

message::Hello hello();
message::Waiting waiting();
message::Offer offer(Mark mark, std::string_view name);
message::Closed you_left();
message::Closed closed_by(std::string_view leaver, Role listener);
message::Error error(ErrorCode code);
message::Error nothing_to_take_back();
message::Error no_such_room();
message::Error other_board(Rules board, std::string_view line_to_send);
message::Error wrong_small(const Game& game);
std::string why_dismissed(ByeReason reason, const Limits& limits);

std::string status(const Game& game, const PerMark<std::string>& names);
std::string result_for_log(const RoomName& room, const PerMark<std::string>& names, Result result);

std::vector<message::Info> help();
message::Info boards_will_be_drawn();

}  // namespace tictactoe::server::wording
