#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace tictactoe::client {

/// A transport is the way to a server: TCP, a server in this process, or a test. No call blocks.
class Transport {
 public:
  struct Received {
    std::string bytes;
  };
  struct Broke {
    std::string cause;  // for the user, should this be the first connection
  };
  using Event = std::variant<Received, Broke>;

  /// This hangs up.
  virtual ~Transport() = default;

  /// Starts a new connection. There must be none.
  virtual void dial() = 0;

  /// This may be called only once something has been received.
  virtual void send(std::string_view bytes) = 0;

  /// No more events come from this connection.
  virtual void hang_up() = 0;

  virtual std::optional<Event> next_event() = 0;

  /// Gives the server's address. A server in this process has none, and cannot fall silent.
  virtual std::optional<std::string> remote_address() const = 0;
};

}  // namespace tictactoe::client
