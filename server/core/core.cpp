#include "server/core/core.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/protocol/verbs.hpp"
#include "server/core/commands.hpp"
#include "server/core/wording.hpp"

namespace tictactoe::server {
namespace {

/// A web page can make a browser post lines of its choice to any port. They follow such a line.
bool is_http_request_line(std::string_view line) {
  take_word(line);  // the method
  take_word(line);  // the target
  return take_word(line).starts_with("HTTP/") && line.empty();
}

}  // namespace

Core::Core(const Limits& limits, Chance& chance, Log log)
    : context_{.limits = limits, .chance = chance, .log = std::move(log)} {}

ConnectionId Core::connect(const std::shared_ptr<Transport>& transport, std::string address,
                           Time now) {
  advance_to(now);
  context_.log(LogLevel::debug, fmt::format("{} connected", address));
  const ConnectionId id{++connections_made_};
  Connection& connection =
      connections_.try_emplace(id, id, transport, context_, unflushed_).first->second;
  connection.place = admission_.admit(address);
  connection.address = std::move(address);
  connection.greet();
  flush();
  return id;
}

std::size_t Core::receive(ConnectionId id, std::string_view bytes, Time now) {
  Connection* connection = begin_event(id, now);
  if (!connection) return bytes.size();
  connection->heard();

  std::size_t taken = 0;
  while (taken < bytes.size() && !connection->ended()) {
    if (const auto line = connection->reader.push(bytes[taken++])) {
      take_line(*connection, *line);
      if (connection->backed_up()) break;
    } else if (connection->reader.too_long()) {
      connection->dismiss(ByeReason::too_long);
    }
  }
  if (connection->ended() || connection->backed_up()) flush();
  return taken;
}

void Core::end_of_input(ConnectionId id, Time now) {
  if (Connection* connection = begin_event(id, now)) {
    if (const auto line = connection->reader.finish()) take_line(*connection, *line);
    connection->end();
    flush();
  }
}

void Core::disconnect(ConnectionId id, Time now) {
  if (Connection* connection = begin_event(id, now)) {
    connection->end();
    flush();
  }
}

void Core::advance_to(Time now) {
  context_.schedule.set_now(now);
  while (context_.schedule.ring_next()) flush();
}

void Core::shut_down() {
  for (auto& [id, connection] : connections_) {
    connection.player = nullptr;
    connection.dismiss(ByeReason::shutdown);
  }
  lobby_.clear();
  players_.clear();
  flush();
}

bool Core::empty() const {
  return connections_.empty() && players_.count() == 0 && lobby_.room_count() == 0 &&
         admission_.places_taken() == 0 && next_deadline() == never;
}

/// Deadlines that have passed come first, whether or not the timer has fired yet.
Connection* Core::begin_event(ConnectionId id, Time now) {
  advance_to(now);
  const auto found = connections_.find(id);
  return found == connections_.end() || found->second.ended() ? nullptr : &found->second;
}

void Core::take_line(Connection& connection, std::string_view line) {
  if (connection.player) connection.player->missed_ending.reset();  // so it was not missed
  const auto command = parse_command(line);
  if (std::exchange(connection.awaits_first_line, false) && !command &&
      is_http_request_line(line)) {
    connection.dismiss(ByeReason::not_this_protocol);
  } else if (connection.place->is_overflow()) {
    const bool resumes = command && std::holds_alternative<command::Resume>(*command);
    if (!resumes || execute(connection, *command)) connection.dismiss(ByeReason::full);
  } else if (const auto refusal = command ? execute(connection, *command) : command.error()) {
    connection.refuse_line(*refusal);
  } else {
    connection.accepted_line();
  }
}

std::optional<message::Error> Core::execute(Connection& connection, const Command& command) {
  const Commands commands{.sender = connection,
                          .players = players_,
                          .lobby = lobby_,
                          .context = context_,
                          .open_connections = connections_.size()};
  const Outcome outcome = std::visit(commands, command);
  if (outcome) return std::nullopt;
  return wording::error(outcome.error(), verb_of(command));
}

void Core::flush() {
  // A connection that ends here may give others something more to send.
  while (!unflushed_.empty()) {
    Connection& connection = *unflushed_.front();
    unflushed_.pop_front();
    if (connection.flush()) continue;
    if (connection.player) players_.drop(*connection.player);
    connections_.erase(ConnectionId{connection.id});
  }
}

}  // namespace tictactoe::server
