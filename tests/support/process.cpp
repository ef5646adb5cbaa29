#include "tests/support/process.hpp"

#include <fcntl.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace tictactoe::test {
namespace {

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error{"No pipe."};
    from = Wire{ends[0]};
    to = Wire{ends[1]};
  }

  Wire from;
  Wire to;
};

[[noreturn]] void become_shell(const std::string& command, const TemporaryFolder& state) {
  std::signal(SIGPIPE, SIG_DFL);
  const auto script = fmt::format(
      "export PATH='{}':$PATH XDG_STATE_HOME='{}' TERM=xterm-256color LC_ALL=C.UTF-8\n"
      "unset NO_COLOR LINES COLUMNS\n{}",
      PROGRAMS_DIR, state.path().string(), command);
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

}  // namespace

Process::Process(const std::string& command, Streams streams) {
  std::signal(SIGPIPE,
              SIG_IGN);  // a write to something that has ended should fail a test, not end it
  if (streams == Streams::terminal) {
    int other_side = -1;
    const winsize size{.ws_row = 24, .ws_col = 80};
    id_ = forkpty(&other_side, nullptr, nullptr, &size);
    if (id_ == 0) become_shell(command, state_);
    const Wire inheritable{other_side};
    input = Wire{fcntl(other_side, F_DUPFD_CLOEXEC, 0)};
    output = Wire{fcntl(other_side, F_DUPFD_CLOEXEC, 0)};
    return;
  }
  Pipe in;
  Pipe out;
  Pipe error;
  id_ = fork();
  if (id_ == 0) {
    setsid();
    dup2(in.from.descriptor(), STDIN_FILENO);
    dup2(out.to.descriptor(), STDOUT_FILENO);
    dup2(error.to.descriptor(), STDERR_FILENO);
    become_shell(command, state_);
  }
  input = std::move(in.to);
  output = std::move(out.from);
  errors = std::move(error.from);
}

Process::~Process() {
  if (id_ <= 0) return;
  kill(-id_, SIGKILL);
  signal(SIGKILL);  // in case it has not made its group yet
  wait();
}

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

int Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome Process::finish() {
  input.close();
  Outcome outcome{.output = output.read_to_end()};
  if (errors.descriptor() >= 0) outcome.errors = errors.read_to_end();
  outcome.status = wait();
  return outcome;
}

Outcome run(const std::string& command) { return Process{command}.finish(); }

std::uint16_t read_port(Wire& output, std::string_view after) {
  output.read_until(after);
  return static_cast<std::uint16_t>(std::stoi(output.read_line()));
}

RunningServer::RunningServer(std::string_view options, std::string_view before)
    : process{fmt::format("{}\nexec tictactoe-server --bind 127.0.0.1 --no-discovery {} {}", before,
                          options.contains("--port") ? "" : "--port 0", options)},
      port{read_port(process.output, "Listening on port ")},
      web_port{read_port(process.output, "http://127.0.0.1:")} {}

RunningServer::~RunningServer() {
  if (process.id() < 0) return;
  process.signal(SIGTERM);
  EXPECT_EQ(process.wait(), 0);
}

Wire RunningServer::player(std::string_view name, std::string_view command,
                           std::string_view until) const {
  Wire wire = Wire::to_port(port);
  wire.write(fmt::format("NAME {}\n{}\n", name, command));
  wire.read_until(until);
  return wire;
}

std::string RunningServer::client(std::string_view options) const {
  return fmt::format("exec tictactoe 127.0.0.1:{} {}", port, options);
}

}  // namespace tictactoe::test
