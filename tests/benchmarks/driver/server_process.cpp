#include "benchmarks/driver/server_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "benchmarks/driver/client.hpp"
#include "benchmarks/driver/machine.hpp"
#include "benchmarks/system/system.hpp"
#include "common/base/ascii.hpp"
#include "common/protocol/fields.hpp"

namespace tictactoe::benchmark {
namespace {

namespace fs = std::filesystem;

fs::path beside_this_program(const std::string& name) {
  return fs::read_symlink("/proc/self/exe").replace_filename(name);
}

[[noreturn]] void become_server(ServerCommand command, int output) try {
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // however the benchmark ends, no server outlives it
  pin_to(cores().server);
  dup2(output, STDOUT_FILENO);
  if (std::FILE* log = std::tmpfile()) dup2(fileno(log), STDERR_FILENO);

  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(beside_this_program(command.front()).c_str(), arguments.data());
  _exit(1);
} catch (...) {
  _exit(1);  // the child must not go on as the benchmark
}

std::optional<std::int64_t> read_port(int output) {
  constexpr std::string_view announcement = "Listening on port ";
  std::string line;
  for (char byte = 0; read(output, &byte, 1) == 1 && byte != '\n';) line += byte;
  if (!line.starts_with(announcement)) return std::nullopt;
  return parse_number(line.substr(announcement.size()));
}

/// The word that follows `key` in a file of /proc.
std::string read_field(const fs::path& path, std::string_view key) {
  std::ifstream file{path};
  for (std::string word; file >> word;) {
    if (word == key && file >> word) return word;
  }
  throw std::runtime_error{fmt::format("{} has no {}", path.string(), key)};
}

}  // namespace

ServerCommand our_server() {
  return {"tictactoe-server",    "--port=0",           "--bind=127.0.0.1", "--no-discovery",
          "--max-players=15000", "--max-per-address=0"};
}

ServerCommand floor_server() { return {"benchmark-floor"}; }

ScratchFile::ScratchFile() {
  std::string name = beside_this_program("scratch-XXXXXX");
  checked(mkdtemp(name.data()) ? 0 : -1, "mkdtemp");
  folder_ = name;
}

ScratchFile::~ScratchFile() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

ServerCommand ScratchFile::server() const {
  auto command = our_server();
  command.push_back("--data=" + path().string());
  return command;
}

ServerProcess::ServerProcess(const ServerCommand& command) {
  std::array<int, 2> pipe_ends{};
  checked(pipe2(pipe_ends.data(), O_CLOEXEC), "pipe2");
  const Descriptor output{pipe_ends[0]};
  {
    const Descriptor servers_end{pipe_ends[1]};
    pid_ = checked(fork(), "fork");
    if (pid_ == 0) become_server(command, servers_end.get());
  }
  const auto port = read_port(output.get());
  if (!port) throw std::runtime_error{fmt::format("{} did not start.", command.front())};
  port_ = static_cast<std::uint16_t>(*port);
}

ServerProcess::~ServerProcess() {
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::uint16_t ServerProcess::web_port() const {
  return static_cast<std::uint16_t>(Fields{Client{port_}.wait_for_line()}.number("web").value());
}

void ServerProcess::hold_while(const std::function<void()>& action) const {
  kill(pid_, SIGSTOP);
  action();
  kill(pid_, SIGCONT);
}

std::chrono::nanoseconds ServerProcess::cpu_time() const {
  wait_until_asleep();  // while another process runs, its clock moves only at each tick
  clockid_t clock{};
  if (const int error = clock_getcpuclockid(pid_, &clock); error != 0) {
    throw std::system_error{error, std::generic_category(), "clock_getcpuclockid"};
  }
  timespec time{};
  checked(clock_gettime(clock, &time), "clock_gettime");
  return Seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::int64_t ServerProcess::resident_bytes() const {
  wait_until_asleep();
  // This file counts the pages, where `status` gives an estimate.
  return std::stoll(read_field(proc("smaps_rollup"), "Rss:")) * 1024;
}

std::int64_t ServerProcess::peak_resident_bytes() const {
  wait_until_asleep();
  return std::stoll(read_field(proc("status"), "VmHWM:")) * 1024;
}

std::int64_t ServerProcess::open_descriptors() const {
  wait_until_asleep();
  return std::distance(fs::directory_iterator{proc("fd")}, {});
}

/// Gives up on a server that never sleeps, which the figures will then show.
void ServerProcess::wait_until_asleep() const {
  const Time deadline = Clock::now() + Seconds{1};
  do {
    std::this_thread::sleep_for(Milliseconds{1});
  } while (read_field(proc("status"), "State:") != "S" && Clock::now() < deadline);
}

fs::path ServerProcess::proc(const char* file) const {
  return fmt::format("/proc/{}/{}", pid_, file);
}

}  // namespace tictactoe::benchmark
