#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/link/transport.hpp"
#include "client/core/setup/plan.hpp"
#include "client/net/event_loop.hpp"
#include "client/view/invitation.hpp"
#include "common/base/file_use.hpp"

namespace tictactoe::server {
class Server;
class CoreRunner;
}  // namespace tictactoe::server

namespace tictactoe::client {

/// The server's own code, run in this process. It opens no socket unless it is told to host.
class LocalServer {
 public:
  /// Without a file, it keeps games in memory. An optional file that another window has gives way
  /// to one beside it, and one that is unfit to memory. Any other that is unfit throws Failure.
  LocalServer(EventLoop& loop, std::optional<Seconds> grace, std::string data_file, FileUse use,
              bool file_is_optional = false);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  /// Lets others in. Throws Failure if the port cannot be had.
  void host(const HostSettings& settings);
  bool hosts() const { return server_ != nullptr; }

  /// Only a server that hosts has an invitation.
  Invitation invitation(const Command& entry, bool names_file) const;

  std::unique_ptr<Transport> make_transport();

  /// Ends the connection of the player who has that token, and keeps their game against the
  /// computer or on a hot seat for seven days, also over a stop. RESUME wakes it.
  void put_to_sleep(std::string_view token);

  const std::string& file() const { return file_; }
  bool has_file() const { return !file_.empty(); }

  /// Says what is wrong, such as why games are not being saved. It is empty while all is well.
  std::string warning() const;

  /// Says goodbye to the others. Unless it is for good, a file keeps their games for the next
  /// start. Throws Failure if games are lost.
  void stop(bool for_good);

 private:
  EventLoop& loop_;
  std::string file_;
  std::optional<std::string> why_no_file_;
  std::string last_error_;       // of the server, which has no log here
  bool has_spare_file_ = false;  // in place of the default one
  std::unique_ptr<server::CoreRunner> runner_;
  std::unique_ptr<server::Server> server_;
};

}  // namespace tictactoe::client
