#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "client/core/link/transport.hpp"
#include "common/base/take_front.hpp"
#include "common/protocol/command.hpp"
#include "common/protocol/line_splitter.hpp"

namespace tictactoe::client {

/// A connection counts as broken when the server has been silent for this long.
inline constexpr Seconds silence_limit{10};

struct SessionEnd {
  enum class Cause {
    quit,
    room_closed,
    dropped,    // the player's terminal has gone
    suspended,  // the game is to be continued later
    unreachable,
    other_version,
    too_old,
    name_refused,
    room_refused,
    seat_gone,
    replaced,
    dismissed,
    tournament_over,
  };

  Cause cause = Cause::quit;
  std::string failure;  // for the player; empty after a normal end

  bool is_by_the_player() const {
    return cause == Cause::quit || cause == Cause::dropped || cause == Cause::suspended;
  }
  bool seat_may_be_held() const {
    return cause == Cause::dropped || cause == Cause::suspended || cause == Cause::unreachable ||
           cause == Cause::other_version || cause == Cause::too_old;
  }
};

/// Turns one connection's bytes into messages, and passes over the lines that are none.
class MessageReader {
 public:
  void push(std::string_view bytes);
  std::optional<Message> next() { return take_front(messages_); }

 private:
  LineSplitter splitter_{8192};
  std::deque<Message> messages_;
};

/// Says why this program cannot talk to that server, if it cannot.
std::optional<SessionEnd> objection_to(const message::Hello& hello);

std::string no_answer_from(const Transport& transport);
void send(Transport& transport, const Command& command);

struct Identity {
  Name name;
  std::optional<std::string> token;
};

/// Says for how long a broken connection is dialled again.
enum class Retry { during_grace, until_quit };

/// A link is a player's connection to a server, which comes back after a break. It sends the name
/// or the token, pings, notices silence, dials again and says goodbye. It knows nothing of rooms.
class Link {
 public:
  struct Welcomed {
    bool by_token = false;
  };
  struct Interrupted {
    bool by_restart = false;
  };
  struct TokenRefused {};  // to be answered by send_name() or close()
  using Event = std::variant<Message, Welcomed, Interrupted, TokenRefused>;

  Link(Transport& transport, Identity identity, Retry retry, Time now);

  /// Call this until it gives nothing, whenever the transport has an event and at next_deadline().
  std::optional<Event> next_event(Time now);
  Time next_deadline() const;

  /// These two do nothing unless the link is live. FOLLOW is sent only if it changes something.
  void send(const Command& command);
  void follow(const command::Follow& wanted);

  /// Asks to be welcomed by this name, in place of the token or of another name.
  void send_name(Name name);

  /// Sends `last` and QUIT as soon as the player is welcome, and ends at the server's goodbye.
  void quit(SessionEnd end, std::optional<Command> last = {});

  /// Ends at once and without a word, so that the server holds the seat.
  void close(SessionEnd end);

  const SessionEnd* end() const { return end_ ? &*end_ : nullptr; }
  bool is_ending() const { return quitting_ || end_; }
  bool has_been_welcomed() const { return grace_.has_value(); }
  const Name& name() const { return identity_.name; }
  std::optional<std::uint16_t> web_port() const { return web_port_; }
  Time now() const { return now_; }
  bool awaits_restart() const { return awaits_restart_; }

  /// During a break, this is when a running server will have given the seat away.
  std::optional<Time> grace_ends() const { return grace_ends_; }

 private:
  enum class State { dialling, naming, resuming, live, pausing, closed };

  struct Quitting {
    SessionEnd end;
    std::optional<Command> last;
    Time deadline = never;  // for the server's goodbye
  };

  void on_message(const message::Hello& hello);
  void on_message(const message::Welcome& welcome);
  void on_message(const message::Error& error);
  void on_message(const message::Bye& bye);
  void on_message(const auto& message) {
    if (state_ == State::live) events_.emplace_back(message);
  }

  void dial();
  void ping(command::Ping command);
  void on_transport_event(const Transport::Received& received);
  void on_transport_event(const Transport::Broke& broke);
  void on_token_refused();
  void pause_until(Time redial);
  void say_goodbye();
  void on_deadline();
  Time give_up_at() const;
  void fail(SessionEnd end);

  Transport& transport_;
  Identity identity_;
  Retry retry_;
  MessageReader reader_;
  std::deque<Event> events_;
  State state_ = State::dialling;
  Time now_;
  Time dialled_at_;
  Time state_ends_;
  Time ping_at_ = never;
  command::Follow followed_;
  std::optional<std::uint16_t> web_port_;
  std::optional<Seconds> grace_;
  std::optional<Time> grace_ends_;
  bool awaits_restart_ = false;
  std::optional<Quitting> quitting_;
  std::optional<SessionEnd> end_;
};

}  // namespace tictactoe::client
