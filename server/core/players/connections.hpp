#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "common/protocol/message.hpp"
#include "server/core/base/log.hpp"
#include "server/core/players/connection.hpp"

namespace tictactoe::server {

/// The open connections and their output. What is sent collects here until it is flushed, so
/// sending and ending are safe at any point in a decision.
class Connections {
 public:
  Connections(const Limits& limits, const Log& log) : limits_{limits}, log_{log} {}

  Connection& add(Connection connection);
  Connection& at(ConnectionId id) { return open_.at(id); }

  /// None if it has ended.
  Connection* find(ConnectionId id);

  void send(Connection& connection, const Message& message) {
    send_line(connection, to_line(message));
  }
  void send_line(Connection& connection, std::string_view line);
  void end(Connection& connection);
  void dismiss(Connection& connection, ByeReason reason, bool by_earlier = false);

  /// With `resume`, they are told for how long to try again.
  void shut_down(std::optional<Seconds> resume);

  /// Hands what has collected to the transports, and dismisses those that are too slow.
  /// Stops at a connection that has ended, and gives it up. None once all is flushed.
  std::optional<Connection> flush();

  std::size_t count() const { return open_.size(); }
  std::size_t lines_sent() const { return lines_sent_; }

 private:
  void queue_for_flush(const Connection& connection);
  void note_backlog(Connection& connection, std::size_t backlog);
  void dismiss_slowest();

  const Limits& limits_;
  const Log& log_;
  std::unordered_map<ConnectionId, Connection> open_;
  std::deque<ConnectionId> unflushed_;  // those that have something to send, or have ended
  std::size_t backlogs_ = 0;            // the sum of theirs
  std::size_t lines_sent_ = 0;
};

}  // namespace tictactoe::server
