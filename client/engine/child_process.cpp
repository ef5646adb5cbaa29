#include "client/engine/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

namespace fs = std::filesystem;
using Descriptor = asio::posix::stream_descriptor;

/// The whole path, or an empty one. `execvp` would find it too, but hands any file that is no
/// program for this system to a shell.
fs::path find_program(const std::string& program) {
  if (program.contains('/')) return fs::absolute(program);
  const char* folders = std::getenv("PATH");
  for (std::string_view rest = folders ? folders : ""; !rest.empty();) {
    const fs::path path = fs::path{take_until(rest, ':')} / program;
    if (access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path)) return fs::absolute(path);
  }
  return {};
}

[[noreturn]] void exec_child(const char* path, const char* folder, int input, int output,
                             int report) {
  setpgid(0, 0);  // a group of its own can be killed whole, and misses the terminal's Ctrl-C
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
  if (chdir(folder) == 0) execl(path, path, nullptr);
  const int error = errno;
  _exit(write(report, &error, sizeof error) > 0 ? 127 : 126);
}

std::string why_not_started(const std::string& program, int error) {
  std::string_view advice;
  if (error == ENOEXEC) advice = " It must be built for Linux, or be a script that starts with #!.";
  if (error == ENOENT && !program.contains('/')) advice = " One in this folder needs ./ before it.";
  return fmt::format("Cannot start {}: {}.{}", program, std::strerror(error), advice);
}

pid_t start(const std::string& program, int input, int output) {
  const fs::path path = find_program(program);
  std::error_code missing;
  const fs::path folder = fs::canonical(path, missing).parent_path();
  if (missing) throw Failure{why_not_started(program, path.empty() ? ENOENT : missing.value())};
  std::array<int, 2> report{};  // closes unwritten once the program runs
  const pid_t id = pipe2(report.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (id == 0) exec_child(path.c_str(), folder.c_str(), input, output, report[1]);
  int error = errno;
  if (id > 0) {
    close(report[1]);
    const bool runs = TEMP_FAILURE_RETRY(read(report[0], &error, sizeof error)) == 0;
    close(report[0]);
    if (runs) return id;
    waitpid(id, nullptr, 0);
  }
  throw Failure{why_not_started(program, error)};
}

}  // namespace

struct ChildProcess::Parts : std::enable_shared_from_this<Parts> {
  /// Pipes, as a program cannot open a socket again by a name such as /dev/stdin.
  struct Pipe {
    explicit Pipe(asio::io_context& io) : read_end{io}, write_end{io} {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw Failure{fmt::format("Cannot make a pipe: {}.", std::strerror(errno))};
      }
      read_end.assign(ends[0]);
      write_end.assign(ends[1]);
    }

    Descriptor read_end;
    Descriptor write_end;
  };

  Pipe input;  // its read end stays open here too, so that writing never raises SIGPIPE
  Pipe output;
  Descriptor exit_watch;
  pid_t id = 0;
  bool awaits_output = false;
  bool output_ended = false;

  explicit Parts(asio::io_context& io) : input{io}, output{io}, exit_watch{io} {}

  /// The handler only ends the event loop's wait.
  void await_output() {
    if (std::exchange(awaits_output, true)) return;
    output.read_end.async_wait(Descriptor::wait_read, [self = shared_from_this()](error_code) {
      self->awaits_output = false;
    });
  }

  bool exits_within(int milliseconds) {
    pollfd exit{.fd = exit_watch.native_handle(), .events = POLLIN};
    return TEMP_FAILURE_RETRY(poll(&exit, 1, milliseconds)) > 0;
  }
};

ChildProcess::ChildProcess(asio::io_context& io, const std::string& program)
    : parts_{std::make_shared<Parts>(io)} {
  parts_->id = start(program, parts_->input.read_end.native_handle(),
                     parts_->output.write_end.native_handle());
  parts_->output.write_end.close();
  parts_->input.write_end.non_blocking(true);
  parts_->output.read_end.non_blocking(true);
  // A program that it has started may hold its output open, so its exit is watched too.
  parts_->exit_watch.assign(static_cast<int>(syscall(SYS_pidfd_open, parts_->id, 0)));
  parts_->exit_watch.async_wait(Descriptor::wait_read, [](error_code) {});
  parts_->await_output();
}

ChildProcess::~ChildProcess() {
  for (const pid_t target : {-parts_->id, parts_->id}) kill(target, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(parts_->id, nullptr, 0));
  error_code ignored;
  parts_->exit_watch.close(ignored);
  parts_->output.read_end.close(ignored);
}

void ChildProcess::send(std::string_view bytes) {
  error_code ignored;  // a program that has gone is noticed by reading
  if (!bytes.empty()) parts_->input.write_end.write_some(asio::buffer(bytes), ignored);
}

std::string ChildProcess::receive() {
  constexpr std::size_t pipe_capacity = 65536;
  const bool has_exited = parts_->exits_within(0);
  std::string bytes(pipe_capacity, '\0');
  error_code error;
  bytes.resize(parts_->output.read_end.read_some(asio::buffer(bytes), error));
  parts_->output_ended = has_exited || error == asio::error::eof;
  if (!parts_->output_ended) parts_->await_output();
  return bytes;
}

void ChildProcess::await_exit() {
  error_code ignored;
  parts_->input.write_end.close(ignored);
  parts_->exits_within(1000);
}

std::optional<std::string> ChildProcess::exit_reason() const {
  if (!parts_->output_ended) return std::nullopt;
  parts_->exits_within(300);  // its output closes a moment before it has exited
  siginfo_t end{};  // it stays unreaped, so that its id cannot pass to another before the kill
  waitid(P_PID, parts_->id, &end, WEXITED | WNOHANG | WNOWAIT);
  if (end.si_pid == 0) return "closed its output";
  if (end.si_code == CLD_EXITED) return fmt::format("exited with status {}", end.si_status);
  return fmt::format("was ended by a signal: {}", strsignal(end.si_status));
}

}  // namespace tictactoe::client
