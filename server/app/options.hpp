#pragma once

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
};

/// Throws UsageError.
std::variant<Options, Information> parse_options(Arguments arguments);

}  // namespace tictactoe::server
