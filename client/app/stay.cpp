#include "client/app/stay.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/net/tcp_transport.hpp"
#include "client/storage/results_file.hpp"
#include "common/net/interfaces.hpp"

namespace tictactoe::client {
namespace {

/// An organiser at the server's own machine must not send the others to theirs.
std::string host_for_others(const std::string& host) {
  const auto reachable = is_loopback(host) ? reachable_addresses() : std::vector<std::string>{};
  return reachable.empty() ? host : reachable.front();
}

}  // namespace

Stay::Stay(EventLoop& loop, Console& console, SeatFiles& seats, const Options& options, Plan plan)
    : loop_{loop},
      console_{console},
      options_{options},
      plan_{std::move(plan)},
      seat_{seats, plan_} {}

void Stay::run() {
  if (const auto& server = plan_.venue.server) {
    console_.show_progress(fmt::format("Connecting to {}...", to_string(*server)));
  } else {
    own_server_.emplace(loop_, plan_, options_.request.data_file.has_value());
  }
  const auto transport = make_transport();
  Session session{*transport, settings(),
                  [this](const News& news, const Session& told) { hear(news, told); },
                  Clock::now()};
  // An empty script must be known as such before the session asks for a seat.
  if (!options_.with_person) console_.act(session);
  while (!session.end()) {
    take_turn(session);
    if (const auto game = session.take_game_to_watch()) watch(*game, session);
    if (!session.end()) console_.wait(session);
  }

  const SessionEnd& end = *session.end();
  seat_.hear(end);
  if (own_server_) own_server_->stop(end);
  if (end.cause == SessionEnd::Cause::name_refused) throw UsageError{end.failure};
  if (!end.failure.empty()) throw Failure{end.failure};
  if (!failure_of_results_.empty()) throw Failure{failure_of_results_};
  if (session.is_organiser() && !options_.with_person &&
      end.cause != SessionEnd::Cause::tournament_over) {
    throw Failure{"Stopped before the tournament had finished."};
  }
}

std::unique_ptr<Transport> Stay::make_transport() {
  return own_server_ ? own_server_->make_transport()
                     : make_tcp_transport(loop_.context(), *plan_.venue.server);
}

SessionSettings Stay::settings() {
  return {.identity = seat_.claim_identity(),
          .entry = plan_.entry,
          .patience = options_.with_person ? Patience::until_told : Patience::for_the_grace,
          .seeks_opponents = options_.with_person,
          .takes_any_board = plan_.takes_any_board,
          .keeps_informed = options_.with_person};
}

void Stay::take_turn(Session& session) {
  session.update(Clock::now());
  console_.act(session);
  if (!loop_.asked_to_stop()) return;
  // Ctrl-C is meant. Any other signal may be a closed window, a logout or an upgrade.
  const bool has_more_to_lose =
      options_.with_person || session.is_organiser() || !plan_.venue.data_file.empty();
  has_more_to_lose && !loop_.interrupted() ? session.drop() : session.quit();
}

void Stay::watch(const command::Watch& game, Session& organiser) {
  const auto transport = make_transport();
  const SessionSettings as_watcher{.identity = {plan_.name}, .entry = game};
  const auto show = [this](const News& news, const Session& told) {
    console_.hear(news, told.room());
  };
  Session watcher{*transport, as_watcher, show, Clock::now()};
  while (!watcher.end()) {
    organiser.update(Clock::now());
    take_turn(watcher);
    if (!watcher.end()) console_.wait(watcher);
  }
  if (!watcher.end()->failure.empty()) organiser.refuse("That game cannot be watched now.");
  invite(organiser);
  loop_.wake();
}

void Stay::hear(const News& news, const Session& session) {
  const auto* change = std::get_if<TableChanged>(&news);
  if (message_in<message::Waiting>(news) || (change && !change->before)) invite(session);
  seat_.hear(news);
  console_.hear(news, session.room());

  // One that is cancelled before any game must not overwrite last week's results.
  if (!change || !change->table.is_finished() || change->table.heading.played == 0 ||
      plan_.results_file.empty())
    return;
  try {
    write_results(plan_.results_file, change->table);
  } catch (const Failure& failure) {
    session.refuse(failure_of_results_ = failure.what());
  }
}

void Stay::invite(const Session& session) {
  const auto* play = std::get_if<command::Play>(&session.entry());
  const auto& server = plan_.venue.server;
  Invitation invitation;
  if (plan_.venue.hosts) {
    invitation = own_server_->invitation(session.entry());
  } else if (server && session.is_organiser()) {
    invitation.add_way(client_command(), {host_for_others(server->host), server->port},
                       session.web_port(), session.entry());
  } else if (server && play) {
    invitation = Invitation::of_guest(*play);
  }
  console_.set_invitation(invitation);
}

}  // namespace tictactoe::client
