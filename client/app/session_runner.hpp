#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/app/options.hpp"
#include "client/embedded/local_server.hpp"
#include "client/storage/seat_files.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// A script keeps no seat, unless it organises a tournament.
SeatFiles seat_files(const Options& options);

/// Ctrl-C is meant. Any other signal may be a closed window, a logout or an upgrade.
bool is_cut_off(const EventLoop& loop, const Options& options);

/// Carries out a plan. It holds the link and runs a session on it, which it joins to the console,
/// the seat's file and the results file.
class SessionRunner {
 public:
  /// `own_server` is null if the plan has an address.
  SessionRunner(EventLoop& loop, Console& console, const Options& options, const Plan& plan,
                LocalServer* own_server);
  SessionRunner(const SessionRunner&) = delete;
  SessionRunner& operator=(const SessionRunner&) = delete;
  ~SessionRunner() { loop_.keep_running({}); }

  /// Lets the player act in the session until it ends, or until they request something else.
  /// Between two calls it goes on by itself.
  std::optional<SessionRequest> run();

  /// Quits the session, or drops it, unless it has ended. Then it settles the seat's file.
  SessionEnd finish();

  Session& session() { return *session_; }
  const Plan& plan() const { return plan_; }

  /// Says how the room or the tournament has ended, if it has.
  const std::string& end_message() const { return end_message_; }

 private:
  std::unique_ptr<Transport> make_transport() const;
  bool server_outlives_us() const { return !own_server_ || own_server_->has_file(); }
  bool is_organiser() const { return std::holds_alternative<command::Organise>(plan_.entry); }
  void process_events(Session& session);
  void leave(Session& session) const;
  void watch(const command::Watch& game);
  void download();
  void on_event(const SessionEvent& event, const KnownRoom& before);
  void note_public_address(const SessionEvent& event);
  void save_seat(const SessionEvent& event);
  void update_invitation();

  EventLoop& loop_;
  Console& console_;
  const Options& options_;
  Plan plan_;  // with the latest token and grace
  LocalServer* own_server_;
  SeatFiles seats_ = seat_files(options_);
  std::unique_ptr<Transport> transport_ = make_transport();
  Link link_;
  std::unique_ptr<Session> session_;
  std::optional<message::Address> public_address_;  // the likeliest of an organiser's server
  std::string warning_;
  std::string end_message_;
  std::string failure_of_results_;
};

}  // namespace tictactoe::client
