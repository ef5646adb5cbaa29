#pragma once

#include <memory>
#include <string_view>

#include "client/core/link/transport.hpp"
#include "client/embedded/host_settings.hpp"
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
  LocalServer(EventLoop& loop, HostSettings settings);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  /// Lets others in. Throws Failure if the port cannot be had.
  void host();

  /// For a server that hosts. `program` is how the other player starts theirs.
  Invitation invitation(std::string_view program, const command::Play& play) const;

  std::unique_ptr<Transport> make_transport();

  /// Says goodbye to the others. The loop is of no use afterwards.
  void stop();

 private:
  EventLoop& loop_;
  HostSettings settings_;
  std::unique_ptr<server::CoreRunner> runner_;
  std::unique_ptr<server::Server> server_;
};

}  // namespace tictactoe::client
