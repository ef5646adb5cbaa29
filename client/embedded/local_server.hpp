#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/core/transport.hpp"
#include "client/net/event_loop.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::server {
class Server;
class CoreRunner;
}  // namespace tictactoe::server

namespace tictactoe::client {

/// The server's own code, run in this process. It opens no socket unless it is told to host.
class LocalServer {
 public:
  explicit LocalServer(EventLoop& loop);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  /// Lets others in. Throws Failure if the port cannot be had.
  void host(std::optional<std::string> bind, std::uint16_t port);

  /// For a server that hosts. `program` is how the other player starts theirs.
  Invitation invitation(std::string_view program, const command::Play& play) const;

  std::unique_ptr<Transport> make_transport();

  /// Says goodbye to the others. The loop is of no use afterwards.
  void stop();

 private:
  EventLoop& loop_;
  std::unique_ptr<server::CoreRunner> runner_;
  std::unique_ptr<server::Server> server_;
};

}  // namespace tictactoe::client
