#pragma once

#include "client/app/options.hpp"
#include "client/app/own_server.hpp"
#include "client/app/seat_keeper.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// Carries out a plan: one stay on a server, from the first connection to the goodbye.
class Stay {
 public:
  Stay(EventLoop& loop, Console& console, SeatFiles& seats, const Options& options, Plan plan);

  /// Throws Failure or UsageError unless it ends normally.
  void run();

 private:
  std::unique_ptr<Transport> make_transport();
  SessionSettings settings();
  void take_turn(Session& session);
  void watch(const command::Watch& game, Session& organiser);
  void hear(const News& news, const Session& session);
  void invite(const Session& session);

  EventLoop& loop_;
  Console& console_;
  const Options& options_;
  Plan plan_;
  SeatKeeper seat_;
  std::optional<OwnServer> own_server_;
  std::string failure_of_results_;
};

}  // namespace tictactoe::client
