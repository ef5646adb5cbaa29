#pragma once

#include "client/app/options.hpp"
#include "client/embedded/local_server.hpp"
#include "client/storage/seat_files.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// Carries out a plan: one stay on a server, from the first connection to the goodbye.
class Stay {
 public:
  Stay(EventLoop& loop, Console& console, SeatFiles& seats, const Options& options, Plan plan);

  /// Throws Failure or UsageError unless it ends normally.
  void run();

 private:
  void start_own_server();
  void stop_own_server(const SessionEnd& end);
  std::unique_ptr<Transport> make_transport();
  SessionSettings settings();
  void take_turn(Session& session);
  void watch(const command::Watch& game, Session& organiser);
  void hear(const News& news, const Session& session);
  void invite(const Session& session);
  void keep_seat(const News& news);

  EventLoop& loop_;
  Console& console_;
  SeatFiles& seats_;
  const Options& options_;
  Plan plan_;
  std::optional<LocalServer> own_server_;
  std::string note_on_file_;
  std::optional<KeptSeat> seat_;
  std::string failure_of_results_;
};

}  // namespace tictactoe::client
