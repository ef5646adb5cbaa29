#include "server/core/core.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/base/overloaded.hpp"
#include "server/core/base/wording.hpp"
#include "server/core/commands/commands.hpp"
#include "server/core/commands/director.hpp"
#include "server/core/commands/presence.hpp"
#include "server/core/commands/restart.hpp"
#include "server/core/context/saving.hpp"
#include "server/core/context/tables.hpp"
#include "server/core/game_listeners/computer.hpp"
#include "server/core/game_listeners/recorder.hpp"

namespace tictactoe::server {
namespace {

/// A web page can make a browser post lines of its choice to any port. They follow such a line.
bool is_http_request_line(std::string_view line) {
  take_word(line);  // the method
  take_word(line);  // the target
  return take_word(line).starts_with("HTTP/") && line.empty();
}

}  // namespace

Core::Core(const Limits& limits, Chance& chance, Thinker& thinker, Store& store, Log log, Time now)
    : context_{.limits = limits,
               .chance = chance,
               .thinker = thinker,
               .store = store,
               .log = std::move(log)} {
  context_.schedule.set_real_time(now);
  take_up(context_, store.load());
  flush();
}

ConnectionId Core::connect(const std::shared_ptr<Transport>& transport, std::string address,
                           Time now) {
  context_.schedule.set_real_time(now);
  context_.log(LogLevel::debug, fmt::format("{} connected", address));
  const ConnectionId id{++connections_made_};
  Connection& connection = context_.connections.add({id, transport, std::move(address)});
  admit(connection);
  context_.connections.send(connection, wording::hello(web_port_));
  context_.schedule.set(id, connection.name_due);
  flush();
  return id;
}

std::size_t Core::receive(ConnectionId id, std::string_view bytes, Time now) {
  Connection* connection = begin_event(id, now);
  if (!connection) return bytes.size();

  const auto turn_is_used_up = [this, start = context_.connections.lines_sent()] {
    return context_.connections.lines_sent() - start >= lines_per_turn;
  };
  std::size_t taken = 0;
  while (taken < bytes.size() && !connection->ended) {
    if (const auto line = connection->reader.push(bytes[taken++])) {
      take_line(*connection, *line);
      if (connection->backed_up() || turn_is_used_up()) break;
    } else if (connection->reader.too_long()) {
      context_.connections.dismiss(*connection, ByeReason::too_long);
    }
  }
  context_.schedule.set(id, connection->deadline(context_.now()));
  if (turn_is_used_up()) connection->transport->let_others_go_first();
  if (connection->ended || connection->backed_up() || turn_is_used_up()) flush();
  return taken;
}

void Core::flush() {
  while (true) {
    direct_tournaments(context_);
    tell_followers(context_);
    save_before_sending(context_);
    const auto ended = context_.connections.flush();
    if (!ended) return;
    forget(*ended);  // which may give others something more to send
  }
}

void Core::end_of_input(ConnectionId id, Time now) {
  if (Connection* connection = begin_event(id, now)) {
    if (const auto line = connection->reader.finish()) take_line(*connection, *line);
    context_.connections.end(*connection);
    flush();
  }
}

void Core::disconnect(ConnectionId id, Time now) {
  if (Connection* connection = begin_event(id, now)) {
    context_.connections.end(*connection);
    flush();
  }
}

void Core::take_thought(RoomId room, Cell cell, Time now) {
  context_.schedule.set_real_time(now);
  use_thought(context_, context_.lobby.at(room), cell);
  flush();
}

void Core::advance_to(Time now) {
  context_.schedule.set_real_time(now);
  while (const auto due = context_.schedule.take_due()) {
    enforce(*due);
    flush();
  }
}

void Core::shut_down(bool for_good) {
  save_at_last(context_);
  const bool resumes = context_.store.lasts() && !for_good;
  context_.connections.shut_down(resumes ? std::optional{limits().grace} : std::nullopt);
  while (context_.connections.flush()) {
  }
  context_.thinker.forget_all();
  context_.lobby = {};
  context_.players = {};
  context_.tournaments = {};
  context_.unsaved = {};
  context_.admission = {};
  context_.schedule = {};
}

std::optional<TournamentId> Core::tournament_named(const TournamentName& name) {
  const Tournament* tournament = context_.tournaments.find(name);
  return tournament ? std::optional{tournament->id} : std::nullopt;
}

std::optional<std::vector<GameRecord>> Core::games_after(std::int64_t id,
                                                         std::optional<TournamentId> in) {
  return store_after_saving(context_).games_after(id, in);
}

std::vector<message::Standing> Core::standings(TournamentId id) {
  return rows_of(context_, context_.tournaments.at(id));
}

bool Core::empty() const {
  return context_.connections.count() == 0 && context_.players.empty() &&
         context_.lobby.room_count() == 0 && context_.tournaments.unfinished_count() == 0 &&
         context_.admission.empty() && next_deadline() == never;
}

Connection* Core::begin_event(ConnectionId id, Time now) {
  context_.schedule.set_real_time(now);
  return context_.connections.find(id);
}

void Core::admit(Connection& connection) {
  auto& admission = context_.admission;
  connection.counted = admission.has_room_for(connection.address, limits());
  connection.name_due =
      context_.now() + (connection.counted ? limits().name_timeout : overflow_timeout);
  if (connection.counted) {
    admission.add(connection.address);
    return;
  }
  admission.overflow.insert(connection.id);
  if (std::ssize(admission.overflow) > limits().max_overflow) {
    // The oldest goes, so a crowd that waits in silence cannot keep out a player who resumes.
    context_.connections.dismiss(context_.connections.at(*admission.overflow.begin()),
                                 ByeReason::full);
  }
}

void Core::take_line(Connection& connection, std::string_view line) {
  Rules board;  // outside a room, cells are those of the classic board
  if (connection.player) {
    Player& player = context_.players.at(*connection.player);
    player.missed_ending.reset();  // who speaks was not away when the last room ended
    if (player.membership) board = context_.room_of(player).match.terms().board;
  }
  const auto command = parse_command(line, board);
  if (std::exchange(connection.awaits_first_line, false) && !command &&
      is_http_request_line(line)) {
    context_.connections.dismiss(connection, ByeReason::not_this_protocol);
  } else if (!connection.counted) {
    const bool resumes = command && std::holds_alternative<command::Resume>(*command);
    if (!resumes || execute(context_, connection, *command))
      context_.connections.dismiss(connection, ByeReason::full);
  } else if (const auto refusal =
                 command ? execute(context_, connection, *command) : command.error()) {
    refuse_line(connection, *refusal);
  } else {
    connection.refusals_in_a_row = 0;
  }
  direct_tournaments(context_);
}

void Core::refuse_line(Connection& connection, const message::Error& refusal) {
  context_.connections.send(connection, refusal);
  if (++connection.refusals_in_a_row == max_refusals_in_a_row) {
    context_.connections.dismiss(connection, ByeReason::too_many_errors);
  }
  if (connection.player) note_refusal(context_, context_.players.at(*connection.player), refusal);
}

void Core::enforce(Schedule::Owner due) {
  const auto dismiss = [this](ConnectionId id) {
    Connection& late = context_.connections.at(id);
    const auto unnamed = late.counted ? ByeReason::no_name : ByeReason::full;
    const bool silent = late.player || context_.now() < late.name_due;
    context_.connections.dismiss(late, silent ? ByeReason::silent : unnamed);
  };
  const auto give_up = [this](PlayerId id) { depart(context_, context_.players.at(id)); };
  const auto time_out = [this](RoomId id) {
    act(context_, context_.lobby.at(id), match::TimeOut{});
  };
  const auto end_pause = [this](TournamentId id) { context_.tournaments.to_direct.insert(id); };
  const auto leave_to_the_flush = [](Schedule::SaveAgain) {};
  std::visit(Overloaded{dismiss, give_up, time_out, end_pause, leave_to_the_flush}, due);
}

void Core::forget(const Connection& connection) {
  context_.schedule.cancel(connection.id);
  context_.admission.overflow.erase(connection.id);
  if (connection.counted) context_.admission.remove(connection.address);
  if (connection.player)
    drop(context_, context_.players.at(*connection.player), connection.address);
}

}  // namespace tictactoe::server
