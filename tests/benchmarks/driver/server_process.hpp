#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace tictactoe::benchmark {

/// A program that lies beside this one, then its arguments.
using ServerCommand = std::vector<std::string>;

/// As users run it, but on loopback alone and with room for any crowd here.
ServerCommand our_server();
ServerCommand floor_server();

/// A data file that is removed with this. It lies beside the programs, as /tmp may be in memory.
class ScratchFile {
 public:
  ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  std::filesystem::path path() const { return folder_ / "games.db"; }
  ServerCommand server() const;

 private:
  std::filesystem::path folder_;
};

/// A running server, pinned to its core, with its log going to a temporary file.
class ServerProcess {
 public:
  explicit ServerProcess(const ServerCommand& command);
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  std::uint16_t port() const { return port_; }
  std::uint16_t web_port() const;
  int unused_room_number() { return ++rooms_used_; }

  /// Stops the process for as long as `action` takes.
  void hold_while(const std::function<void()>& action) const;

  /// User and system time since the start. Like the next three, it first lets the server finish.
  std::chrono::nanoseconds cpu_time() const;
  std::int64_t resident_bytes() const;
  std::int64_t peak_resident_bytes() const;
  std::int64_t open_descriptors() const;

 private:
  void wait_until_asleep() const;
  std::filesystem::path proc(const char* file) const;

  pid_t pid_ = 0;
  std::uint16_t port_ = 0;
  int rooms_used_ = 0;
};

}  // namespace tictactoe::benchmark
