#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/link/link.hpp"
#include "client/core/setup/plan.hpp"
#include "client/embedded/local_server.hpp"

namespace tictactoe::client {

/// This is the server of a plan that has no address. It decides on the data file, and how to stop.
class OwnServer {
 public:
  /// It does without an unfit file that the player did not name. It throws Failure for any other,
  /// and if the port cannot be had.
  OwnServer(EventLoop& loop, const Plan& plan, bool file_was_named);

  std::unique_ptr<Transport> make_transport() { return server_->make_transport(); }
  bool has_file() const { return !file_.empty(); }

  /// Says why games that should be saved are not. It is empty while all is well.
  std::string warning() const;

  /// Only a server that hosts has an invitation.
  Invitation invitation(const Command& entry) const;

  /// Throws Failure if games are lost by it.
  void stop(const SessionEnd& end);

 private:
  EventLoop& loop_;
  bool hosts_;
  bool has_page_;
  std::string file_;
  std::optional<std::string> why_no_file_;
  std::optional<LocalServer> server_;
};

}  // namespace tictactoe::client
