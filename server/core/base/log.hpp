#pragma once

#include <functional>
#include <string_view>

namespace tictactoe::server {

enum class LogLevel { debug, info, warn, error, off };

constexpr std::string_view spell(LogLevel level) {
  switch (level) {
    case LogLevel::debug: return "debug";
    case LogLevel::info: return "info";
    case LogLevel::warn: return "warn";
    case LogLevel::error: return "error";
    case LogLevel::off: return "off";
  }
  return {};
}

/// Never given a token or a chat message. Names are quoted with {:?}, so that none can forge a
/// line.
using Log = std::function<void(LogLevel, std::string_view)>;

}  // namespace tictactoe::server
