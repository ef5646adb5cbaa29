#include "client/engine/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <utility>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

/// Unlike a pipe, it can be written to without risking SIGPIPE.
using Socket = asio::local::stream_protocol::socket;

constexpr int milliseconds_to_exit = 300;

/// Where the program may be. `execvp` would find it too, but hands any file that is no program
/// for this system to a shell.
std::vector<std::string> paths_for(const std::string& program) {
  if (program.contains('/')) return {program};
  std::vector<std::string> paths;
  const char* folders = std::getenv("PATH");
  for (std::string_view rest = folders ? folders : ""; !rest.empty();) {
    paths.push_back(std::filesystem::path{take_until(rest, ':')} / program);
  }
  return paths;
}

[[noreturn]] void become(const std::vector<std::string>& paths, int socket, int report) {
  setpgid(0, 0);  // a group of its own can be killed whole, and misses the terminal's Ctrl-C
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(socket, STDIN_FILENO);
  dup2(socket, STDOUT_FILENO);
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
  int error = ENOENT;
  for (const std::string& path : paths) {
    execl(path.c_str(), path.c_str(), nullptr);
    if (errno != ENOENT) error = errno;
  }
  _exit(write(report, &error, sizeof error) > 0 ? 127 : 126);
}

std::string why_not_started(const std::string& program, int error) {
  std::string_view advice;
  if (error == ENOEXEC) advice = " It must be built for Linux, or be a script that starts with #!.";
  if (error == ENOENT && !program.contains('/')) advice = " One in this folder needs ./ before it.";
  return fmt::format("Cannot start {}: {}.{}", program, std::strerror(error), advice);
}

pid_t start(const std::string& program, int socket) {
  const auto paths = paths_for(program);
  std::array<int, 2> report{};  // closes unwritten once the program runs
  const pid_t id = pipe2(report.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (id == 0) become(paths, socket, report[1]);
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
  Socket socket;
  asio::posix::stream_descriptor exit_watch;
  pid_t id = 0;
  std::array<char, 4096> buffer{};
  std::string_view received;
  bool output_ended = false;

  explicit Parts(asio::io_context& io) : socket{io}, exit_watch{io} {}

  void read() {
    socket.async_read_some(asio::buffer(buffer),
                           [self = shared_from_this()](const error_code& error, std::size_t size) {
                             self->received = {self->buffer.data(), size};
                             self->output_ended = error.failed();
                           });
  }

  /// A program that it started may hold its output open, so that is ended from this side.
  void watch_for_exit() {
    exit_watch.assign(static_cast<int>(syscall(SYS_pidfd_open, id, 0)));
    exit_watch.async_wait(asio::posix::descriptor_base::wait_read,
                          [self = shared_from_this()](error_code error) {
                            if (!error) self->socket.shutdown(Socket::shutdown_receive, error);
                          });
  }

  void await_exit() {
    pollfd exit{.fd = exit_watch.native_handle(), .events = POLLIN};
    poll(&exit, 1, milliseconds_to_exit);
  }
};

ChildProcess::ChildProcess(asio::io_context& io, const std::string& program)
    : parts_{std::make_shared<Parts>(io)} {
  Socket its_end{io};
  asio::local::connect_pair(parts_->socket, its_end);
  parts_->id = start(program, its_end.native_handle());
  parts_->socket.non_blocking(true);
  parts_->watch_for_exit();
  parts_->read();
}

ChildProcess::~ChildProcess() {
  parts_->await_exit();
  for (const pid_t target : {-parts_->id, parts_->id}) kill(target, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(parts_->id, nullptr, 0));
  error_code ignored;
  parts_->exit_watch.close(ignored);
  parts_->socket.close(ignored);
}

void ChildProcess::send(std::string_view bytes) {
  error_code ignored;  // a program that has gone is noticed by reading
  if (!bytes.empty()) parts_->socket.send(asio::buffer(bytes), 0, ignored);
}

std::string ChildProcess::receive() {
  std::string bytes{std::exchange(parts_->received, {})};
  if (!bytes.empty()) parts_->read();
  return bytes;
}

std::optional<std::string> ChildProcess::fate() const {
  if (!parts_->output_ended) return std::nullopt;
  parts_->await_exit();
  siginfo_t end{};  // it stays unreaped, so that its id cannot pass to another before the kill
  waitid(P_PID, parts_->id, &end, WEXITED | WNOHANG | WNOWAIT);
  if (end.si_pid == 0) return "closed its output";
  if (end.si_code == CLD_EXITED) return fmt::format("exited with status {}", end.si_status);
  return fmt::format("was ended by a signal: {}", strsignal(end.si_status));
}

}  // namespace tictactoe::client
