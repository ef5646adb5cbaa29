#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>

#include "client/core/link/message_reader.hpp"
#include "client/core/link/session_end.hpp"
#include "client/core/link/transport.hpp"
#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// How long a server may be silent before its connection counts as broken.
inline constexpr Seconds silence_limit{10};

/// What to tell a player whose first connection got no answer.
std::string no_answer_from(const Transport& transport);

/// Why this program cannot talk to that server, if it cannot.
std::optional<std::string> objection_to(const message::Hello& hello);

/// Or a later one. docs/protocol.md says what an older server lacks.
inline bool is_release_2(const message::Hello& hello) { return hello.release >= 2; }

void send(Transport& transport, const Command& command);

struct Identity {
  Name name;
  std::optional<std::string> token;
};

/// Who gives up on a server that has stopped answering.
enum class Patience { for_the_grace, until_told };

/// One player's stay on a server, over as many connections as it takes. It gives the name or the
/// token on each, pings, notices silence and dials again. It knows nothing of rooms.
class Link {
 public:
  struct Named {};
  struct Resumed {};
  struct Interrupted {
    bool by_restart = false;
  };
  struct TokenRefused {};  // to be answered by start_afresh() or close()
  using Event = std::variant<Message, Named, Resumed, Interrupted, TokenRefused, SessionEnd>;

  /// With `if_too_old`, it ends with that failure on a server from before release 2.
  Link(Transport& transport, Identity identity, Patience patience,
       std::optional<std::string> if_too_old, Time now);

  /// To be called until it gives nothing, whenever the transport has news and at next_deadline().
  std::optional<Event> next_event(Time now);
  Time next_deadline() const;

  /// Does nothing unless the link is live.
  void send(const Command& command);
  void start_afresh();
  void close();

  bool has_been_welcomed() const { return grace_.has_value(); }
  bool server_is_release_2() const { return is_release_2(hello_); }
  std::optional<std::uint16_t> web_port() const { return hello_.web_port; }
  bool awaits_restart() const { return awaits_restart_; }

  /// During a break, when the server will have given the seat away if it is running.
  std::optional<Time> grace_ends() const { return grace_ends_; }

 private:
  struct Dialling {};
  struct Naming {};
  struct Resuming {};
  struct Live {
    Time ping_at;
  };
  struct Pausing {};
  struct Closed {};
  using State = std::variant<Dialling, Naming, Resuming, Live, Pausing, Closed>;

  template <class Wanted>
  bool is() const {
    return std::holds_alternative<Wanted>(state_);
  }

  void hear(const message::Hello& hello);
  void hear(const message::Welcome& welcome);
  void hear(const message::Error& error);
  void hear(const message::Bye& bye);
  void hear(const auto& message) {
    if (is<Live>()) events_.emplace_back(message);
  }

  void dial();
  void introduce();
  void ping(command::Ping command);
  void take(const Transport::Received& received);
  void take(const Transport::Broke& broke);
  void pause_until(Time redial);
  void meet_deadline();
  Time give_up_at() const;
  void end(SessionEnd::Cause cause, std::string failure);

  Transport& transport_;
  Identity identity_;
  Patience patience_;
  std::optional<std::string> if_too_old_;
  message::Hello hello_;
  bool awaits_restart_ = false;
  MessageReader reader_;
  std::deque<Event> events_;
  State state_;
  Time now_;
  Time dialled_at_;
  Time state_ends_;
  std::optional<Seconds> grace_;
  std::optional<Time> grace_ends_;
};

}  // namespace tictactoe::client
