#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>

#include "client/core/transport.hpp"
#include "common/protocol/command.hpp"
#include "common/protocol/line_splitter.hpp"

namespace tictactoe::client {

/// Messages over a transport that may fail. It pings, notices silence, and dials again until the
/// grace is over. What to say on a new connection is up to its owner, who sees HELLO again.
class Channel {
 public:
  struct Interrupted {};
  struct GaveUp {
    std::string cause;
  };
  using Event = std::variant<Message, Interrupted, GaveUp>;

  Channel(Transport& transport, Time now);

  /// To be called until it gives nothing, whenever the transport has news and at next_deadline().
  std::optional<Event> next_event(Time now);
  Time next_deadline() const;

  void send(const Command& command);

  /// The server has welcomed this connection, and would hold a seat for `grace`.
  void established(Seconds grace);
  bool is_established() const { return give_up_at_ == never && phase_ == Phase::open; }

  /// When the attempts to come back end, while they go on.
  std::optional<Time> reconnecting_until() const;

  void close();

 private:
  enum class Phase { dialling, open, pausing, closed };

  void dial();
  void take(const Transport::Received& received);
  void take(const Transport::Broke& broke);
  void meet_deadline();
  void give_up(std::string cause);
  std::string cause_of_timeout() const;

  Transport& transport_;
  LineSplitter splitter_;
  std::deque<Event> events_;
  std::optional<Seconds> grace_;  // unknown until the first welcome
  Phase phase_ = Phase::closed;
  Time now_;
  Time dialled_at_;
  Time phase_ends_ = never;
  Time ping_at_ = never;
  Time give_up_at_;
};

}  // namespace tictactoe::client
