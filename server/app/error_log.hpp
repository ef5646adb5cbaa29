#pragma once

#include <memory>
#include <string_view>

#include "server/core/base/shell.hpp"

namespace spdlog {
class logger;
}

namespace tictactoe::server {

/// A log on standard error. A thread of its own writes it, because a terminal, a pipe and even a
/// disk can block, and that would stop every game. Meanwhile old lines are dropped and counted.
class ErrorLog {
 public:
  explicit ErrorLog(LogLevel threshold);
  ErrorLog(const ErrorLog&) = delete;
  ErrorLog& operator=(const ErrorLog&) = delete;

  /// Waits a moment for the last lines to be written, but not for a reader that has stalled.
  ~ErrorLog();

  void operator()(LogLevel level, std::string_view text) const;

 private:
  class Sink;

  LogLevel threshold_;
  std::shared_ptr<Sink> sink_;
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace tictactoe::server
