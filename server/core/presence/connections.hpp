#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/protocol/message.hpp"
#include "server/core/base/limits.hpp"
#include "server/core/base/schedule.hpp"
#include "server/core/base/shell.hpp"
#include "server/core/presence/line_reader.hpp"

namespace tictactoe::server {

struct Connection {
  ConnectionId id{};
  std::shared_ptr<Transport> transport;
  std::string address;
  Time name_due;
  bool admitted = false;           // else it is past the limits, and may only resume
  std::optional<PlayerId> player;  // none while unnamed

  LineReader reader;
  std::optional<Seconds> silence_limit;
  int refusals_in_a_row = 0;
  bool awaits_first_line = true;
  bool wants_boards_drawn = false;
  bool follows = false;
  bool has_asked_for_review = false;

  std::string unsent;
  std::size_t backlog = 0;  // the transport's, when it was last asked
  bool ended = false;

  bool needs_name() const { return !player && !follows && !has_asked_for_review; }

  /// Whether so many answers wait that no more commands should be read for now.
  bool backed_up() const { return unsent.size() + transport->backlog() >= max_backlog / 16; }
};

/// A message that is formatted once, however many receive it.
struct Formatted {
  const Message& message;
  std::string line = to_line(message);
  mutable std::string drawing;  // of a STATE, once somebody who sent BOARD has needed it
};

/// As they go on the wire, for those who keep them or send them to many.
std::string to_lines(const std::vector<Message>& messages);

/// The board in INFO lines, for a person at nc or telnet.
std::vector<Message> drawing_of(const message::State& state);

/// The open connections: their limits, their deadlines and their output. What is sent collects here
/// until it is flushed, so sending and ending are safe at any point in a decision.
class Connections {
 public:
  Connections(const Limits& limits, Schedule& schedule, const Log& log)
      : limits_{limits}, schedule_{schedule}, log_{log} {}

  Connection& add(const std::shared_ptr<Transport>& transport, std::string address);
  Connection& at(ConnectionId id) { return open_.at(id); }

  /// None if it has ended.
  Connection* find(ConnectionId id);

  /// Counts it against --max-players and --max-per-address, even if that passes them.
  void admit(Connection& connection);

  /// A seat that is held for a dropped player counts against those limits too.
  void take_place(const std::string& address);
  void free_place(const std::string& address);

  /// Sets its deadline, for a name or for the next byte.
  void note_input(const Connection& connection);
  void on_deadline(ConnectionId id);

  void send(Connection& connection, const Message& message) {
    send(connection, Formatted{message});
  }
  void send(Connection& connection, const Formatted& formatted);
  void send_lines(Connection& connection, std::string_view lines);

  void end(Connection& connection);
  void dismiss(Connection& connection, ByeReason reason, bool by_earlier = false);

  /// With `resume`, they are told that trying again is worthwhile.
  void dismiss_all(std::optional<Seconds> resume);

  /// Hands what has collected to the transports, and dismisses those that are too slow.
  /// Stops at a connection that has ended, and gives it up. None once all is flushed.
  std::optional<Connection> flush();

  std::size_t count() const { return open_.size(); }
  std::size_t lines_sent() const { return lines_sent_; }
  bool empty() const { return open_.empty() && places_.empty() && overflow_.empty(); }

 private:
  bool has_room_for(const std::string& address) const;
  Connection remove(Connection& connection);
  void queue_for_flush(const Connection& connection);
  void note_backlog(Connection& connection, std::size_t backlog);
  void dismiss_slowest();

  const Limits& limits_;
  Schedule& schedule_;
  const Log& log_;
  std::int64_t last_id_ = 0;
  std::unordered_map<ConnectionId, Connection> open_;
  std::map<std::string, std::int64_t> places_;  // that are taken, by address
  std::int64_t place_count_ = 0;
  std::set<ConnectionId> overflow_;     // those that are not admitted, oldest first
  std::deque<ConnectionId> unflushed_;  // those that have something to send, or have ended
  std::size_t backlogs_ = 0;            // the sum of theirs
  std::size_t lines_sent_ = 0;
};

}  // namespace tictactoe::server
