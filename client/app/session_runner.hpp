#pragma once

#include <memory>
#include <string>

#include "client/app/options.hpp"
#include "client/embedded/local_server.hpp"
#include "client/storage/files.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// Carries out a plan. It holds the link and runs a session on it, which it joins to the console,
/// the seat's file and the results file.
class SessionRunner {
 public:
  /// `own_server` is null if the plan has an address.
  SessionRunner(EventLoop& loop, Console& console, SeatFiles& seats, const Options& options,
                const Plan& plan, LocalServer* own_server);

  SessionEnd run();

 private:
  std::unique_ptr<Transport> make_transport() const;
  bool server_outlives_us() const { return !own_server_ || own_server_->has_file(); }
  bool is_organiser() const { return std::holds_alternative<command::Organise>(plan_.entry); }
  void take_turn(Session& session);
  void watch(const command::Watch& game);
  void hear(const News& news, const KnownRoom& before);
  void save_seat(const News& news);
  void invite();

  EventLoop& loop_;
  Console& console_;
  SeatFiles& seats_;
  const Options& options_;
  Plan plan_;  // with the latest token
  LocalServer* own_server_;
  std::unique_ptr<Transport> transport_ = make_transport();
  Link link_;
  std::unique_ptr<Session> session_;
  std::string warning_;
  std::string failure_of_results_;
};

}  // namespace tictactoe::client
