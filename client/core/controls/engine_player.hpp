#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// Lets a Gomocup engine play one game. Each game of a tournament takes a new one. It needs only
/// the mandatory commands, but for RECTSTART on a board that is not square. An engine that fails
/// ends the session with the cause.
class EnginePlayer {
 public:
  /// To be called whenever the session has been updated, and at next_deadline().
  void advance(Session& session);
  Time next_deadline() const;

  /// A line from the engine.
  void hear(std::string_view line, Session& session);

  /// The lines that the engine is to be sent.
  std::string take_output() { return std::exchange(output_, {}); }

 private:
  struct Starting {
    Time deadline;
  };
  struct Idle {
    std::int64_t moves_known;
  };
  struct Thinking {
    Time deadline;
  };

  void start(const Session& session);
  void ask_for_move(const Session& session);
  void play(std::string_view answer, Session& session);

  std::optional<Rules> board_;  // that it was started on
  std::variant<Idle, Starting, Thinking> state_{Idle{0}};
  std::string output_;
};

}  // namespace tictactoe::client
