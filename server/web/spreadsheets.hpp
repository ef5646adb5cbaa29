#pragma once

#include "server/core/core.hpp"
#include "server/web/reply.hpp"

namespace tictactoe::server {

WebReply games_csv(Core& core, const std::optional<TournamentName>& tournament);
WebReply standings_csv(Core& core, const TournamentName& tournament);
WebReply no_such_tournament();

}  // namespace tictactoe::server
