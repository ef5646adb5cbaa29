#include "client/app/session_runner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "client/core/room/room_session.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "client/net/sockets.hpp"
#include "client/storage/results_file.hpp"
#include "client/storage/user_state.hpp"
#include "client/terminal/standard_streams.hpp"
#include "client/view/words.hpp"
#include "common/net/interfaces.hpp"

namespace tictactoe::client {
namespace {

std::string end_message_in(const SessionEvent& event) {
  if (const auto* closed = message_in<message::Closed>(event)) return closed->text;
  if (const auto* notice = std::get_if<Notice>(&event)) return notice->text;
  const auto* change = std::get_if<TableChanged>(&event);
  return change ? progress_of(change->table) + ' ' + own_place_in(change->table) : "";
}

}  // namespace

SeatFiles seat_files(const Options& options) {
  const bool keeps_seats =
      options.with_person || std::holds_alternative<request::Organise>(options.request);
  return SeatFiles{keeps_seats ? state_path("seats") : std::filesystem::path{}};
}

bool is_cut_off(const EventLoop& loop, const Options& options) {
  return (loop.asked_to_stop() && !loop.interrupted()) ||
         (options.with_person && terminal_is_gone());
}

SessionRunner::SessionRunner(EventLoop& loop, Console& console, const Options& options,
                             const Plan& plan, LocalServer* own_server)
    : loop_{loop},
      console_{console},
      options_{options},
      plan_{plan},
      own_server_{own_server},
      link_{*transport_,
            {plan.name, server_outlives_us() && seats_.claim(plan) ? plan.token : std::nullopt},
            options.with_person ? Retry::until_quit : Retry::during_grace,
            Clock::now()} {
  const auto* play = std::get_if<command::Play>(&plan.entry);
  const bool is_kept_here = options.with_person && own_server && own_server->has_file();
  const SessionSettings settings{.entry = plan.entry,
                                 .takes_any_board = plan.takes_any_board,
                                 .interactive = options.with_person,
                                 .seeks_opponents = options.with_person,
                                 .may_number_name = options.name_is_engines,
                                 .can_be_continued = is_kept_here && play && play->computer,
                                 .hosts = options.with_person && own_server && own_server->hosts()};
  const auto listener = [this](const SessionEvent& event, const KnownRoom& before) {
    on_event(event, before);
  };
  if (tournament_of(plan.entry)) {
    session_ = std::make_unique<TournamentSession>(link_, settings, listener);
  } else {
    session_ = std::make_unique<RoomSession>(link_, settings, listener);
  }
  console_.reset();
  if (!options.with_person) return;
  loop_.keep_running([this] {
    session_->update(Clock::now());
    return session_->next_deadline();
  });
}

std::optional<SessionRequest> SessionRunner::run() {
  // An empty script must be known as such before the session asks for a seat.
  if (!options_.with_person) console_.act(*session_);
  while (!link_.end()) {
    process_events(*session_);
    const auto request = session_->take_request();
    if (request && request != SessionRequest::download) return request;
    if (request) download();
    if (const auto game = session_->take_game_to_watch()) watch(*game);
    if (!link_.end()) console_.wait(*session_);
  }
  return std::nullopt;
}

SessionEnd SessionRunner::finish() {
  leave(*session_);
  for (session_->update(Clock::now()); !link_.end(); session_->update(Clock::now()))
    loop_.wait(link_.next_deadline());

  SessionEnd end = *link_.end();
  if (end.cause == SessionEnd::Cause::suspended) own_server_->put_to_sleep(*plan_.token);
  if (!end.seat_may_be_held()) seats_.forget();
  if (link_.has_been_welcomed()) seats_.touch();
  if (end.failure.empty()) end.failure = failure_of_results_;
  return end;
}

std::unique_ptr<Transport> SessionRunner::make_transport() const {
  return own_server_ ? own_server_->make_transport()
                     : make_tcp_transport(loop_.context(), *plan_.server.address);
}

void SessionRunner::process_events(Session& session) {
  session.update(Clock::now());
  console_.act(session);
  // Each try to save ends the loop's wait, so the warning is never out of date.
  if (own_server_ && own_server_->warning() != warning_) {
    console_.set_warning(warning_ = own_server_->warning());
    update_invitation();
  }
  if (loop_.asked_to_stop()) leave(session);
}

void SessionRunner::leave(Session& session) const {
  const bool has_more_to_lose =
      options_.with_person || is_organiser() || !plan_.server.data_file.empty();
  if (has_more_to_lose && is_cut_off(loop_, options_)) return session.drop();
  // Ctrl-C never asks, and is easily pressed to copy the link. So it cancels no tournament.
  const bool is_unasked = options_.with_person && loop_.interrupted();
  if (is_unasked && session.is_in_charge() && server_outlives_us()) return session.drop();
  session.quit();
}

/// It ends when the watcher leaves, when that room closes, or when the player's own game begins.
void SessionRunner::watch(const command::Watch& game) {
  const auto transport = make_transport();
  Link link{*transport, {plan_.name}, Retry::during_grace, Clock::now()};
  RoomSession watcher{
      link,
      {.entry = game, .takes_any_board = true, .interactive = true, .watches_meanwhile = true},
      [this](const SessionEvent& event, const KnownRoom& before) {
        console_.on_event(event, before);
      }};
  console_.set_invitation({});
  while (!link.end() && !link_.end() && !session_->room().state) {
    process_events(watcher);
    const auto request = watcher.take_request();
    if (request) watcher.quit();
    if (request == SessionRequest::review) {
      session_->set_last_game(watcher.last_game());
      session_->request(*request);
    }
    if (!link.end()) console_.wait(watcher);
  }
  if (link.end() && !link.end()->failure.empty())
    session_->refuse("That game cannot be watched now.");
  update_invitation();
  if (!session_->room().state) session_->show_again();
  loop_.wake();
}

void SessionRunner::download() try {
  const auto file = download_results(*session_->known_table());
  console_.on_event(Notice{"Saved in this folder as " + file}, session_->room());
} catch (const Failure& failure) {
  session_->refuse(failure.what());
}

void SessionRunner::on_event(const SessionEvent& event, const KnownRoom& before) {
  const auto* change = std::get_if<TableChanged>(&event);
  if (is_organiser() && !own_server_) note_public_address(event);
  if (auto text = end_message_in(event); !text.empty()) end_message_ = std::move(text);
  if (message_in<message::Waiting>(event) || (change && !change->before)) update_invitation();
  if (server_outlives_us() && !session_->is_watcher()) save_seat(event);
  console_.on_event(event, before);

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

void SessionRunner::note_public_address(const SessionEvent& event) {
  if (message_in<message::Welcome>(event)) {
    public_address_.reset();
    link_.send(command::Addresses{});
  }
  if (const auto* address = message_in<message::Address>(event); address && !public_address_)
    public_address_ = *address;
}

/// A seat has a file for as long as the server would hold it, which is in a room that has a game,
/// and for any part in a tournament.
void SessionRunner::save_seat(const SessionEvent& event) {
  const auto* change = std::get_if<TableChanged>(&event);
  const bool is_cut = std::holds_alternative<Link::Interrupted>(event);
  const bool leaves_room =
      message_in<message::Waiting>(event) || message_in<message::Closed>(event);
  if (const auto* welcome = message_in<message::Welcome>(event)) {
    plan_.token = welcome->token;
    const auto* organise = std::get_if<command::Organise>(&plan_.entry);
    const auto hold = organise ? organise->terms.hold : std::nullopt;
    plan_.grace = std::max(welcome->grace, hold.value_or(Seconds{1}));
  } else if (change ? change->table.is_finished() : leaves_room && !tournament_of(plan_.entry)) {
    seats_.forget();
  } else if (change || message_in<message::State>(event) || (is_cut && seats_.has_seat())) {
    // A server that stops puts its rooms to sleep, and then no grace runs.
    Plan seat = plan_;
    if (own_server_ || is_cut || session_->room().pause == Pause::confirmed) seat.grace = {};
    seats_.save(seat);
  } else if (message_in<message::Pong>(event)) {
    seats_.touch();
  }
}

void SessionRunner::update_invitation() {
  const Command& entry = session_->entry();
  const auto* play = std::get_if<command::Play>(&entry);
  const auto& address = plan_.server.address;
  Invitation invitation;
  if (plan_.server.hosts && !session_->is_watcher()) {
    invitation = own_server_->invitation(entry, !options_.with_person);
  } else if (address && is_organiser()) {
    // An organiser at the server's own machine must not send the others to theirs.
    if (public_address_ && is_loopback(address->host)) {
      invitation.add_way(client_command(), {public_address_->host, public_address_->port},
                         public_address_->web_port, entry);
    } else {
      invitation.add_way(client_command(), *address, link_.web_port(), entry);
      if (is_loopback(address->host))
        invitation.notes = {"Only this machine can reach the server."};
    }
  } else if (address && play) {
    invitation = Invitation::of_guest(*play);
  }
  console_.set_invitation(invitation);
}

}  // namespace tictactoe::client
