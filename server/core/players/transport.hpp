#pragma once

#include <cstddef>
#include <string_view>

namespace tictactoe::server {

/// The way back to one client: TCP, a WebSocket, a player in this process, or a test.
/// None of these functions may call the core, which is in the middle of an event.
class Transport {
 public:
  virtual ~Transport() = default;

  /// All that has collected for this client: whole lines, each ended by CR LF.
  virtual void send(std::string_view lines) = 0;

  /// How many of the bytes given to send() still wait.
  virtual std::size_t backlog() const = 0;

  /// The client has used up its turn. Where others share the thread, its next input should wait.
  virtual void let_others_go_first() {}

  /// The last call that a transport gets. What was sent should still arrive.
  virtual void close() = 0;
};

}  // namespace tictactoe::server
