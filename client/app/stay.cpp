#include "client/app/stay.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/net/tcp_transport.hpp"
#include "client/storage/results_file.hpp"
#include "client/storage/state_folder.hpp"
#include "common/net/interfaces.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

/// A projector's page asks once a second, and must get the final table before the server goes.
constexpr Milliseconds time_for_last_look{1500};

/// Whether the server may still hold the seat of a session that has ended so.
bool may_be_taken_back(const SessionEnd& end) {
  return end.cause == SessionEnd::Cause::dropped || end.cause == SessionEnd::Cause::unreachable;
}

/// Last month's games would only hold on to the names of their rooms.
FileUse use_of_host_file(const std::filesystem::path& file) {
  std::error_code missing;
  const auto written = last_write_time(file, missing);
  const bool is_stale = !missing && decltype(written)::clock::now() - written > own_server_waits;
  return is_stale ? FileUse::start_afresh : FileUse::take_up;
}

/// An organiser at the server's own machine must not send the others to theirs.
std::string host_for_others(const std::string& host) {
  const auto reachable =
      equal_ignoring_case(host, "localhost") ? reachable_addresses() : std::vector<std::string>{};
  return reachable.empty() ? host : reachable.front();
}

}  // namespace

Stay::Stay(EventLoop& loop, Console& console, SeatFiles& seats, const Options& options, Plan plan)
    : loop_{loop}, console_{console}, seats_{seats}, options_{options}, plan_{std::move(plan)} {}

void Stay::run() {
  if (const auto& server = plan_.venue.server) {
    console_.show_progress(fmt::format("Connecting to {}...", to_string(*server)));
  } else {
    start_own_server();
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
  may_be_taken_back(end) ? seats_.touch() : seats_.forget();
  if (own_server_) stop_own_server(end);
  if (end.cause == SessionEnd::Cause::name_refused) throw UsageError{end.failure};
  if (!end.failure.empty()) throw Failure{end.failure};
  if (!failure_of_results_.empty()) throw Failure{failure_of_results_};
  if (session.is_organiser() && !options_.with_person &&
      end.cause != SessionEnd::Cause::tournament_over) {
    throw Failure{"Stopped before the tournament had finished."};
  }
}

void Stay::start_own_server() {
  std::string& file = plan_.venue.data_file;
  const bool is_default = !file.empty() && file == host_file() && !options_.request.data_file;
  if (!file.empty()) note_on_file_ = fmt::format("Games are kept in {}", printable(file));
  try {
    if (is_default) make_folder_for(file);
    const bool may_be_stale = plan_.venue.hosts && !plan_.kept;
    own_server_.emplace(loop_, plan_.host, file,
                        may_be_stale ? use_of_host_file(file) : FileUse::take_up);
  } catch (const Failure& failure) {
    if (!is_default) throw;
    note_on_file_ = fmt::format("Games are not kept this time. {}", printable(failure.what()));
    file.clear();
    plan_.kept.reset();
    own_server_.emplace(loop_, plan_.host, file, FileUse::take_up);
  }
  if (plan_.venue.hosts) own_server_->host();
}

void Stay::stop_own_server(const SessionEnd& end) {
  if (end.cause == SessionEnd::Cause::tournament_over && plan_.host.web) {
    const Time until = Clock::now() + time_for_last_look;
    while (Clock::now() < until && !loop_.asked_to_stop())
      loop_.wait(until, EventLoop::Input::ignored);
  }
  // Only a host who means to stop ends the games of others.
  own_server_->stop(plan_.venue.hosts && end.failure.empty() && !may_be_taken_back(end));
}

std::unique_ptr<Transport> Stay::make_transport() {
  return own_server_ ? own_server_->make_transport()
                     : make_tcp_transport(loop_.context(), *plan_.venue.server);
}

SessionSettings Stay::settings() {
  const bool returns = plan_.kept && seats_.claim(*plan_.kept);
  return {.identity = {plan_.name, returns ? std::optional{plan_.kept->token} : std::nullopt},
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
  keep_seat(news);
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
    invitation = own_server_->invitation(client_command(), session.entry());
    if (!note_on_file_.empty()) invitation.notes.push_back(note_on_file_);
  } else if (server && session.is_organiser()) {
    invitation.add_way(client_command(), {host_for_others(server->host), server->port},
                       session.web_port(), session.entry());
  } else if (server && play) {
    invitation = Invitation::of_guest(*play);
  }
  console_.set_invitation(invitation);
}

/// The server holds a seat in a room that has a game, and any part in a tournament.
void Stay::keep_seat(const News& news) {
  if (!plan_.venue.outlives_the_client() || std::holds_alternative<command::Watch>(plan_.entry))
    return;
  const auto* change = std::get_if<TableChanged>(&news);
  const bool leaves_room = message_in<message::Waiting>(news) || message_in<message::Closed>(news);
  if (const auto* welcome = message_in<message::Welcome>(news)) {
    seat_ = {plan_.venue,    plan_.name, plan_.entry,       welcome->token,
             welcome->grace, plan_.host, plan_.results_file};
  } else if (change ? change->table.is_finished() : leaves_room && !tournament_of(plan_.entry)) {
    seats_.forget();
  } else if (seat_ && (change || message_in<message::State>(news))) {
    seats_.keep(*seat_);
    seats_.touch();
  } else if (message_in<message::Pong>(news)) {
    seats_.touch();
  }
}

}  // namespace tictactoe::client
