#pragma once

#include <string_view>

#include "server/core/core.hpp"

namespace tictactoe::server {

/// Decides when a connection's bytes go to the core: only in turns, and only as fast as the answers
/// leave. It is told what has happened, and gives the next step. It knows no socket, so TCP and
/// WebSocket share it.
class Reader {
 public:
  enum class State { waiting_for_input, giving_way, output_backed_up, closing };

  enum class Step {
    none,
    read,        // and then call on_input()
    feed,        // give unread() to the core, and then call on_fed()
    give_way,    // let the other connections that are ready go first, and then call on_turn()
    disconnect,  // tell the core that the client has gone
  };

  /// The bytes must stay valid until the next Step::read.
  Step on_input(std::string_view bytes, bool has_backlog) {
    unread_ = bytes;
    return go_on(has_backlog);
  }

  Step on_fed(Receipt receipt, bool has_backlog) {
    unread_.remove_prefix(receipt.taken);
    if (!receipt.turn_is_used_up || state_ == State::closing) return go_on(has_backlog);
    // Others should not go on waiting for all that a client sent before it went.
    if (client_is_gone_) return Step::disconnect;
    state_ = State::giving_way;
    return Step::give_way;
  }

  Step on_turn(bool has_backlog) { return go_on(has_backlog); }
  Step on_backlog_sent() { return state_ == State::output_backed_up ? go_on(false) : Step::none; }

  /// Reading goes on, as what the client sent before it went may be a QUIT.
  void on_write_failed() { client_is_gone_ = true; }
  void on_close() { state_ = State::closing; }

  State state() const { return state_; }
  std::string_view unread() const { return unread_; }

 private:
  Step go_on(bool has_backlog) {
    if (state_ == State::closing) return Step::none;
    state_ = has_backlog ? State::output_backed_up : State::waiting_for_input;
    if (has_backlog) return Step::none;
    return unread_.empty() ? Step::read : Step::feed;
  }

  std::string_view unread_;
  State state_ = State::waiting_for_input;
  bool client_is_gone_ = false;
};

}  // namespace tictactoe::server
