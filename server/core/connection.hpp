#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/protocol/message.hpp"
#include "server/core/admission.hpp"
#include "server/core/context.hpp"
#include "server/core/line_reader.hpp"
#include "server/core/state_lines.hpp"
#include "server/core/transport.hpp"

namespace tictactoe::server {

enum class ConnectionId : std::uint64_t {};

struct Player;

/// One client's connection, and the limits that end it. What is sent collects here until the
/// core flushes, so sending and dismissing are safe at any point in a decision.
class Connection {
 public:
  /// Those that have something to send, or have ended.
  using Unflushed = std::deque<Connection*>;

  Connection(ConnectionId id, std::shared_ptr<Transport> transport, Context& context,
             Unflushed& unflushed);

  void greet();
  void send(const Message& message) { send_line(to_line(message)); }
  void send_line(std::string_view line);
  void send_state(const StateLines& lines);

  /// Whether so many answers wait that no more commands should be read for now.
  bool backed_up() const;

  void attach(Player& owner);
  void expect_to_hear_within(Seconds limit);
  void heard();
  bool is_expected_to_speak() const { return silence_limit_.has_value(); }
  void accepted_line() { refusals_in_a_row_ = 0; }
  void refuse_line(const message::Error& error);

  /// Ends the connection with a BYE.
  void dismiss(ByeReason reason, bool by_earlier = false);
  void end();
  bool ended() const { return ended_; }

  /// Hands what has collected to the transport. False if the transport was closed by that.
  bool flush();

  ConnectionId id;
  std::string address;
  std::optional<Place> place;
  LineReader reader;
  Player* player = nullptr;  // none while unnamed
  bool awaits_first_line = true;
  bool wants_boards_drawn = false;

 private:
  void queue_for_flush();

  std::shared_ptr<Transport> transport_;
  Context& context_;
  Unflushed& unflushed_;
  std::string unsent_;
  Alarm unnamed_alarm_;
  Alarm silence_alarm_;
  std::optional<Seconds> silence_limit_;
  int refusals_in_a_row_ = 0;
  bool queued_ = false;
  bool ended_ = false;
};

}  // namespace tictactoe::server
