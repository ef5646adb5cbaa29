#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "common/cli/program.hpp"
#include "server/net/server.hpp"

namespace tictactoe::server {

inline constexpr std::string_view program_name = "tictactoe-server";

struct Options {
  GameSettings game;
  NetworkSettings network;
  LogLevel log_level = LogLevel::info;
  bool has_default_file = false;  // which the server does without if it cannot have it
};

// What is done to the data file in place of serving.
struct Backup {
  std::filesystem::path file;
  std::filesystem::path copy;
};
struct Restore {
  std::filesystem::path file;
  std::filesystem::path copy;
  bool is_default = false;
};
struct Forget {
  std::filesystem::path file;
  RecordedName name;
};

using Task = std::variant<Options, Information, Backup, Restore, Forget>;

/// Throws UsageError.
Task parse_options(Arguments arguments);

}  // namespace tictactoe::server
