#include "client/app/session_runner.hpp"

#include <utility>
#include <vector>

#include "client/core/room/room_session.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "client/net/sockets.hpp"
#include "client/storage/files.hpp"
#include "common/net/interfaces.hpp"

namespace tictactoe::client {
namespace {

/// An organiser at the server's own machine must not send the others to theirs.
std::string host_for_others(const std::string& host) {
  const auto reachable = is_loopback(host) ? reachable_addresses() : std::vector<std::string>{};
  return reachable.empty() ? host : reachable.front();
}

}  // namespace

SessionRunner::SessionRunner(EventLoop& loop, Console& console, SeatFiles& seats,
                             const Options& options, const Plan& plan, LocalServer* own_server)
    : loop_{loop},
      console_{console},
      seats_{seats},
      options_{options},
      plan_{plan},
      own_server_{own_server},
      link_{*transport_,
            {plan.name, server_outlives_us() && seats.claim(plan) ? plan.token : std::nullopt},
            options.with_person ? Retry::until_quit : Retry::during_grace,
            Clock::now()} {
  const SessionSettings settings{.entry = plan.entry,
                                 .takes_any_board = plan.takes_any_board,
                                 .interactive = options.with_person,
                                 .seeks_opponents = options.with_person,
                                 .may_number_name = options.name_is_engines};
  const auto listener = [this](const News& news, const KnownRoom& before) { hear(news, before); };
  if (tournament_of(plan.entry)) {
    session_ = std::make_unique<TournamentSession>(link_, settings, listener);
  } else {
    session_ = std::make_unique<RoomSession>(link_, settings, listener);
  }
}

SessionEnd SessionRunner::run() {
  auto* tournament = dynamic_cast<TournamentSession*>(session_.get());
  // An empty script must be known as such before the session asks for a seat.
  if (!options_.with_person) console_.act(*session_);
  while (!link_.end()) {
    take_turn(*session_);
    if (const auto game = tournament ? tournament->take_game_to_watch() : std::nullopt)
      watch(*game);
    if (!link_.end()) console_.wait(*session_);
  }

  SessionEnd end = *link_.end();
  end.seat_may_be_held() ? seats_.touch() : seats_.forget();
  if (end.failure.empty()) end.failure = failure_of_results_;
  return end;
}

std::unique_ptr<Transport> SessionRunner::make_transport() const {
  return own_server_ ? own_server_->make_transport()
                     : make_tcp_transport(loop_.context(), *plan_.server.address);
}

void SessionRunner::take_turn(Session& session) {
  session.update(Clock::now());
  console_.act(session);
  // Each try to save ends the loop's wait, so the warning is never out of date.
  if (own_server_ && own_server_->warning() != warning_) {
    console_.set_warning(warning_ = own_server_->warning());
    invite();
  }
  if (!loop_.asked_to_stop()) return;
  // Ctrl-C is meant. Any other signal may be a closed window, a logout or an upgrade.
  const bool has_more_to_lose =
      options_.with_person || is_organiser() || !plan_.server.data_file.empty();
  has_more_to_lose && !loop_.interrupted() ? session.drop() : session.quit();
}

void SessionRunner::watch(const command::Watch& game) {
  const auto transport = make_transport();
  Link link{*transport, {plan_.name}, Retry::during_grace, Clock::now()};
  RoomSession watcher{link, {.entry = game}, [this](const News& news, const KnownRoom& before) {
                        console_.hear(news, before);
                      }};
  while (!link.end()) {
    session_->update(Clock::now());
    take_turn(watcher);
    if (!link.end()) console_.wait(watcher);
  }
  if (!link.end()->failure.empty()) session_->refuse("That game cannot be watched now.");
  invite();
  loop_.wake();
}

void SessionRunner::hear(const News& news, const KnownRoom& before) {
  const auto* change = std::get_if<TableChanged>(&news);
  if (message_in<message::Waiting>(news) || (change && !change->before)) invite();
  if (server_outlives_us() && !session_->is_watcher()) save_seat(news);
  console_.hear(news, before);

  // A tournament that is cancelled before any game must not overwrite last week's results.
  if (!change || !change->table.is_finished() || change->table.heading.played == 0 ||
      plan_.results_file.empty())
    return;
  try {
    write_results(plan_.results_file, change->table);
  } catch (const Failure& failure) {
    session_->refuse(failure_of_results_ = failure.what());
  }
}

/// A seat has a file for as long as the server would hold it, which is in a room that has a game,
/// and for any part in a tournament.
void SessionRunner::save_seat(const News& news) {
  const auto* change = std::get_if<TableChanged>(&news);
  const bool leaves_room = message_in<message::Waiting>(news) || message_in<message::Closed>(news);
  if (const auto* welcome = message_in<message::Welcome>(news)) {
    plan_.token = welcome->token;
  } else if (change ? change->table.is_finished() : leaves_room && !tournament_of(plan_.entry)) {
    seats_.forget();
  } else if (change || message_in<message::State>(news)) {
    seats_.save(plan_);
  } else if (message_in<message::Pong>(news)) {
    seats_.touch();
  }
}

void SessionRunner::invite() {
  const Command& entry = session_->entry();
  const auto* play = std::get_if<command::Play>(&entry);
  const auto& address = plan_.server.address;
  Invitation invitation;
  if (plan_.server.hosts) {
    invitation = own_server_->invitation(entry);
  } else if (address && is_organiser()) {
    invitation.add_way(client_command(), {host_for_others(address->host), address->port},
                       link_.web_port(), entry);
  } else if (address && play) {
    invitation = Invitation::of_guest(*play);
  }
  console_.set_invitation(invitation);
}

}  // namespace tictactoe::client
