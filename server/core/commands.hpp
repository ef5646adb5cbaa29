#pragma once

#include <cstddef>

#include "common/protocol/command.hpp"
#include "server/core/lobby.hpp"
#include "server/core/players.hpp"

namespace tictactoe::server {

/// Carries out a command from one connection: checks that it fits where the sender is, and hands
/// it to whoever decides. A visitor of Command, so a new command does not compile without one.
struct Commands {
  Connection& sender;
  Players& players;
  Lobby& lobby;
  const Context& context;
  std::size_t open_connections;

  Outcome operator()(const command::SetName& set) const;
  Outcome operator()(const command::Play& play) const;
  Outcome operator()(const command::Hotseat& hotseat) const;
  Outcome operator()(const command::Watch& watch) const;
  Outcome operator()(const command::Move& move) const;
  Outcome operator()(const command::Again&) const;
  Outcome operator()(const command::Resign&) const;
  Outcome operator()(const command::Say& say) const;
  Outcome operator()(const command::Leave&) const;
  Outcome operator()(const command::Resume& resume) const;
  Outcome operator()(const command::List&) const;
  Outcome operator()(const command::Stats&) const;
  Outcome operator()(const command::Ping& ping) const;
  Outcome operator()(const command::Help&) const;
  Outcome operator()(const command::DrawBoards&) const;
  Outcome operator()(const command::Quit&) const;
};

}  // namespace tictactoe::server
