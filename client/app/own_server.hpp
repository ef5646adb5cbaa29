#pragma once

#include "client/core/link/session_end.hpp"
#include "client/core/setup/setup.hpp"
#include "client/embedded/local_server.hpp"

namespace tictactoe::client {

/// The server of a plan that names none: which file it takes, and how it ends.
class OwnServer {
 public:
  /// A file that the player did not name is done without if it is unfit, and is then taken out of
  /// the plan. Throws Failure for any other, and if the port cannot be had.
  OwnServer(EventLoop& loop, Plan& plan, bool file_was_named);

  std::unique_ptr<Transport> make_transport() { return server_->make_transport(); }
  Invitation invitation(const Command& entry) const;
  void stop(const SessionEnd& end);

 private:
  EventLoop& loop_;
  const Plan& plan_;
  std::optional<LocalServer> server_;
  std::string note_on_file_;
};

}  // namespace tictactoe::client
