#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "tests/support/temporary_folder.hpp"
#include "tests/support/wire.hpp"

// The real programs, run from a shell command in which they are on the PATH.

namespace tictactoe::test {

struct Outcome {
  int status = 0;  // 128 + N after signal N
  std::string output;
  std::string errors;
};

/// Killed with all that it has started, unless it has been waited for.
class Process {
 public:
  enum class Streams { pipes, terminal };

  /// On a terminal of 80x24, `input` and `output` are both its other side, and `errors` is unused.
  explicit Process(const std::string& command, Streams streams = Streams::pipes);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  int wait();

  /// Ends its input, reads what is left, and waits.
  Outcome finish();

  pid_t id() const { return id_; }

  Wire input;
  Wire output;
  Wire errors;

 private:
  TemporaryFolder state_;  // so that no test keeps a seat in the home folder
  pid_t id_ = -1;
};

Outcome run(const std::string& command);

/// For a program that would listen or dial if the check that is being tested failed.
inline Outcome run_without_network(const std::string& program) {
  return run("unshare --map-root-user --net " + program);
}

std::uint16_t read_port(Wire& output, std::string_view after = "127.0.0.1:");

/// A server on a free port of loopback, which must end cleanly with the test.
class RunningServer {
 public:
  /// `before` is for the shell, such as a ulimit.
  explicit RunningServer(std::string_view options = "", std::string_view before = "");
  RunningServer(const RunningServer&) = delete;
  RunningServer& operator=(const RunningServer&) = delete;
  ~RunningServer();

  /// Has sent NAME and `command`, and read the answer up to `until`.
  Wire player(std::string_view name, std::string_view command, std::string_view until) const;

  /// A shell command for the client, with this server's address.
  std::string client(std::string_view options) const;

  Process process;
  std::uint16_t port = 0;
  std::uint16_t web_port = 0;
};

}  // namespace tictactoe::test
